package dataset

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

const (
	maxSheets   = 2000
	maxXMLDepth = 64
	// maxNumberFormats limits the custom number formats, because excelize looks up and parses a format again for each cell.
	maxNumberFormats = 5000
	// maxNumberFormatBytes allows four bytes for each of the 255 characters that Excel permits in a number format.
	maxNumberFormatBytes = 1020
	// defaultMaxElements limits the XML elements under a root element that is not in maxElementsByRoot.
	defaultMaxElements = 500_000
)

var (
	// maxElementsByRoot has the higher limits for worksheets and for the shared string table.
	// Excelize streams worksheets, but loads the other parts into memory.
	maxElementsByRoot = map[string]int{"worksheet": 8_000_000, "sst": 2_000_000}
	// parsedPartPattern matches the names of the archive entries that excelize parses.
	parsedPartPattern = regexp.MustCompile(`(?i)^(_rels|xl|xl/_rels|xl/theme|xl/worksheets)/[^/]*\.(xml|rels)$`)
)

// workbookScan is the result of a streaming pass over the XML parts of a workbook.
// That pass enforces resource limits before excelize opens the file, because excelize does not limit its allocations.
type workbookScan struct {
	elementCountByRoot    map[string]int
	numberFormatCount     int
	relationshipIDBySheet map[string]string
	partByRelationshipID  map[string]string
	hiddenSheets          map[string]bool
	// rowCountByPart holds the number of rows that have a non-empty cell.
	rowCountByPart map[string]int
	// mergedRangesByPart has an entry, possibly nil, for each worksheet part.
	mergedRangesByPart map[string][]string
	// sharedStringBytes maps the index of a shared string to its size.
	sharedStringBytes map[int]int
	// sharedStringUseCounts maps the index of a shared string to the number of cells that refer to it.
	sharedStringUseCounts map[int]int
}

// scanWorkbook returns an error if archive exceeds a resource limit, or if its shared strings expand to more than maxTextBytes.
func scanWorkbook(archive *zip.Reader, maxTextBytes int) (*workbookScan, error) {
	scan := &workbookScan{
		elementCountByRoot:    map[string]int{},
		relationshipIDBySheet: map[string]string{},
		partByRelationshipID:  map[string]string{},
		hiddenSheets:          map[string]bool{},
		rowCountByPart:        map[string]int{},
		mergedRangesByPart:    map[string][]string{},
		sharedStringBytes:     map[int]int{},
		sharedStringUseCounts: map[int]int{},
	}
	for _, entry := range archive.File {
		if !parsedPartPattern.MatchString(entry.Name) {
			continue
		}
		if err := scan.scanPart(entry); err != nil {
			return nil, fmt.Errorf("%s: %.200w", entry.Name, err)
		}
	}
	if err := cmp.Or(scan.checkSharedStringSize(maxTextBytes), scan.checkDistinctSheetParts()); err != nil {
		return nil, err
	}
	return scan, nil
}

func (s *workbookScan) checkSharedStringSize(maxBytes int) error {
	totalBytes := 0
	for index, useCount := range s.sharedStringUseCounts {
		totalBytes += useCount * s.sharedStringBytes[index]
		if totalBytes > maxBytes {
			return fmt.Errorf("its shared strings expand to more than the limit of %d bytes", maxBytes)
		}
	}
	return nil
}

func (s *workbookScan) checkDistinctSheetParts() error {
	seenParts := map[string]bool{}
	for _, relationshipID := range s.relationshipIDBySheet {
		partName := s.partByRelationshipID[relationshipID]
		if partName != "" && seenParts[partName] {
			return errors.New("two sheets refer to the same worksheet part")
		}
		seenParts[partName] = true
	}
	return nil
}

// getMergedRanges returns the merged cell ranges of sheet, and whether it is a worksheet as opposed to a chart sheet.
func (s *workbookScan) getMergedRanges(sheet string) (ranges []string, isWorksheet bool) {
	ranges, isWorksheet = s.mergedRangesByPart[s.getPartName(sheet)]
	return ranges, isWorksheet
}

func (s *workbookScan) getPartName(sheet string) string {
	return s.partByRelationshipID[s.relationshipIDBySheet[sheet]]
}

func (s *workbookScan) scanPart(entry *zip.File) error {
	part, err := entry.Open()
	if err != nil {
		return err
	}
	defer part.Close()
	limitedInput := &io.LimitedReader{R: part}
	decoder := xml.NewDecoder(limitedInput)
	decoder.CharsetReader = charset.NewReaderLabel
	scanner := partScanner{scan: s, partName: entry.Name}
	for {
		// The limit applies to a whole cell (element "c"), and to each token outside a cell.
		if !scanner.isInside("c") {
			limitedInput.N = maxRecordBytes
		}
		token, err := decoder.Token()
		switch {
		case limitedInput.N == 0:
			return fmt.Errorf("a cell or a tag is over the limit of %d MiB", maxRecordBytes>>20)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		if err := scanner.handleToken(token); err != nil {
			return err
		}
	}
}

// partScanner holds the parser state for one XML part, and accumulates its results in scan.
type partScanner struct {
	scan     *workbookScan
	partName string
	// openElements is the stack of the names of the enclosing elements.
	openElements       []string
	isSharedStringCell bool
	// hasRowValue is true once the current row has a non-empty cell.
	hasRowValue bool
	// charData is the character data since the last start tag.
	charData []byte
	// stringIndex and stringBytes are the index and the size so far of the current shared string.
	stringIndex int
	stringBytes int
}

func (p *partScanner) isInside(elementName string) bool {
	return slices.Contains(p.openElements, elementName)
}

func (p *partScanner) handleToken(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		return p.handleStartElement(token)
	case xml.CharData:
		p.charData = append(p.charData, token...)
		p.stringBytes += len(token)
	case xml.EndElement:
		p.handleEndElement(token)
	}
	return nil
}

func (p *partScanner) handleStartElement(element xml.StartElement) error {
	name := element.Name.Local
	rootName := getOrEmpty(p.openElements, 0)
	p.scan.elementCountByRoot[rootName]++
	maxElements := cmp.Or(maxElementsByRoot[rootName], defaultMaxElements)
	if len(p.openElements) > maxXMLDepth || p.scan.elementCountByRoot[rootName] > maxElements {
		return fmt.Errorf("its XML is over the limit in depth (%d) or in tags (%d)", maxXMLDepth, maxElements)
	}
	if rootName == "worksheet" && (p.isInside("v") || name == "c" && p.isInside("c")) {
		return errors.New("a cell contains an invalid nested element")
	}
	p.openElements = append(p.openElements, name)
	p.charData = p.charData[:0]

	switch name {
	case "c":
		p.isSharedStringCell = getAttribute(element, "t") == "s"
	case "worksheet":
		p.scan.mergedRangesByPart[p.partName] = nil
	case "mergeCell":
		p.scan.mergedRangesByPart[p.partName] = append(p.scan.mergedRangesByPart[p.partName], getAttribute(element, "ref"))
	case "sheet":
		if p.partName == workbookPartName {
			return p.scan.recordSheet(element)
		}
	case "numFmt":
		return p.scan.recordNumberFormat(element)
	case "Relationship":
		return p.scan.recordRelationship(p.partName, element)
	}
	return nil
}

func (p *partScanner) handleEndElement(element xml.EndElement) {
	p.openElements = p.openElements[:len(p.openElements)-1]
	// Each element counts as one byte, because excelize also spends time on the empty runs of a rich text string.
	p.stringBytes++
	isValue := element.Name.Local == "v" || element.Name.Local == "t"
	p.hasRowValue = p.hasRowValue || isValue && len(p.charData) > 0
	switch {
	case element.Name.Local == "row" && p.hasRowValue:
		p.scan.rowCountByPart[p.partName]++
		p.hasRowValue = false
	case element.Name.Local == "si" && len(p.openElements) == 1:
		p.scan.sharedStringBytes[p.stringIndex] = max(p.scan.sharedStringBytes[p.stringIndex], p.stringBytes)
		p.stringIndex++
		p.stringBytes = 0
	case element.Name.Local == "v" && p.isSharedStringCell:
		index, _ := strconv.Atoi(strings.TrimSpace(string(p.charData)))
		p.scan.sharedStringUseCounts[index]++
	}
}

func (s *workbookScan) recordSheet(element xml.StartElement) error {
	name := getAttribute(element, "name")
	_, isDuplicate := s.relationshipIDBySheet[name]
	if isDuplicate || len(s.relationshipIDBySheet) == maxSheets {
		return fmt.Errorf("the sheet count is over the limit of %d, or two sheets have the same name", maxSheets)
	}
	s.relationshipIDBySheet[name] = getAttribute(element, "id")
	s.hiddenSheets[name] = cmp.Or(getAttribute(element, "state"), "visible") != "visible"
	return nil
}

func (s *workbookScan) recordNumberFormat(element xml.StartElement) error {
	s.numberFormatCount++
	formatBytes := len(getAttribute(element, "formatCode")) + len(getAttribute(element, "formatCode16"))
	if s.numberFormatCount > maxNumberFormats || formatBytes > maxNumberFormatBytes {
		return fmt.Errorf("the number formats are over the limit of %d, or %d bytes each", maxNumberFormats, maxNumberFormatBytes)
	}
	return nil
}

// recordRelationship stores the target of a workbook relationship. It rejects a main document other than workbookPartName,
// because excelize would then parse parts that were not scanned.
func (s *workbookScan) recordRelationship(partName string, element xml.StartElement) error {
	target := strings.ReplaceAll(getAttribute(element, "Target"), `\`, "/")
	if !path.IsAbs(target) {
		// A target is relative to the parent of the _rels directory.
		target = path.Join(path.Dir(path.Dir(partName)), target)
	}
	target = strings.TrimPrefix(target, "/")
	switch {
	case partName == "xl/_rels/workbook.xml.rels":
		s.partByRelationshipID[getAttribute(element, "Id")] = target
	case strings.HasSuffix(getAttribute(element, "Type"), "/officeDocument") && target != workbookPartName:
		return errors.New("the main document is not " + workbookPartName)
	}
	return nil
}

// getAttribute returns the value of the named attribute, or "". If the attribute is repeated, the last value is used, as in xml.Unmarshal.
func getAttribute(element xml.StartElement, name string) string {
	for _, attribute := range slices.Backward(element.Attr) {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}
