package onnx

import (
	"math"

	"google.golang.org/protobuf/encoding/protowire"
)

// Field numbers from onnx.proto. Each name is that of the protobuf message followed by that of the field.
const (
	modelIRVersion   = 1
	modelGraph       = 7
	modelOpsetImport = 8

	opsetDomain  = 1
	opsetVersion = 2

	graphNode        = 1
	graphName        = 2
	graphInitializer = 5
	graphInput       = 11
	graphOutput      = 12

	nodeInput     = 1
	nodeOutput    = 2
	nodeOpType    = 4
	nodeAttribute = 5
	nodeDomain    = 7

	attributeName  = 1
	attributeFloat = 2
	attributeInt   = 3
	attributeType  = 20

	tensorDims     = 1
	tensorDataType = 2
	tensorName     = 8
	tensorRawData  = 9

	valueInfoName = 1
	valueInfoType = 2

	typeTensorType     = 1
	tensorTypeElemType = 1
)

// message is an encoded protobuf message. Like the built-in append, its methods return the extended slice.
type message []byte

func (m message) appendInt(field protowire.Number, value int64) message {
	m = protowire.AppendTag(m, field, protowire.VarintType)
	return protowire.AppendVarint(m, uint64(value))
}

func (m message) appendFloat(field protowire.Number, value float32) message {
	m = protowire.AppendTag(m, field, protowire.Fixed32Type)
	return protowire.AppendFixed32(m, math.Float32bits(value))
}

// appendFieldHeader appends the tag and length of a length-delimited field. The caller must append byteCount bytes of content.
func (m message) appendFieldHeader(field protowire.Number, byteCount int) message {
	m = protowire.AppendTag(m, field, protowire.BytesType)
	return protowire.AppendVarint(m, uint64(byteCount))
}

func (m message) appendBytes(field protowire.Number, value []byte) message {
	return append(m.appendFieldHeader(field, len(value)), value...)
}

func (m message) appendString(field protowire.Number, value string) message {
	return m.appendBytes(field, []byte(value))
}
