package main

import "fmt"

// fraction is a flag value from 0 to 1.
type fraction float64

// Validate implements kong's validation hook. It rejects NaN.
func (f fraction) Validate() error {
	if f >= 0 && f <= 1 {
		return nil
	}
	return fmt.Errorf("expected a fraction from 0 to 1, such as 0.3, not %v", f)
}
