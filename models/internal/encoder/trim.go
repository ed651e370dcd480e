package encoder

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim_heap(void) { malloc_trim(0); }
#else
static void trim_heap(void) {}
#endif
*/
import "C"

// trimNativeHeap returns the memory that ONNX Runtime has freed to the operating system. Otherwise glibc retains it,
// and the resident set size grows each time an encoder is replaced. With other C libraries it does nothing.
func trimNativeHeap() { C.trim_heap() }
