// Package onnx writes the subset of the ONNX protobuf format that an encoder graph requires.
package onnx

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/scopegate/scopegate/models/internal/safetensors"
)

const (
	irVersion = 11
	// standardOpset is the first operator set version that defines Attention.
	standardOpset = 23

	// MicrosoftPrefix marks an operator name as an ONNX Runtime contrib operator, which is not part of the ONNX standard.
	MicrosoftPrefix = microsoftDomain + "."
	microsoftDomain = "com.microsoft"
	microsoftOpset  = 1
)

// dataTypes maps safetensors element types to values of the TensorProto.DataType enum.
var dataTypes = map[string]int64{safetensors.F32: 1, safetensors.U8: 2, safetensors.I8: 3}

// Graph builds an ONNX graph. Nodes must be added in topological order.
// The methods that create a value return its generated name, which later nodes use as an input.
type Graph struct {
	body message
	// initializerChunks references the constants' data until EncodeModel joins it, so the weights are copied only once.
	initializerChunks [][]byte
	initializerBytes  int
	valueCount        int
}

// Attribute is an encoded attribute of a node.
type Attribute message

// NewIntAttribute returns an integer attribute.
func NewIntAttribute(name string, value int) Attribute {
	const intType = 2
	return Attribute(message{}.
		appendString(attributeName, name).
		appendInt(attributeInt, int64(value)).
		appendInt(attributeType, intType))
}

// NewFloatAttribute returns a floating-point attribute.
func NewFloatAttribute(name string, value float32) Attribute {
	const floatType = 1
	return Attribute(message{}.
		appendString(attributeName, name).
		appendFloat(attributeFloat, value).
		appendInt(attributeType, floatType))
}

// AddInput declares a float32 graph input of unspecified shape, and returns its name.
func (g *Graph) AddInput() string {
	name := g.allocateValueName()
	g.body = g.body.appendBytes(graphInput, encodeFloatValueInfo(name))
	return name
}

// AddOutput declares the named float32 value as a graph output.
func (g *Graph) AddOutput(name string) {
	g.body = g.body.appendBytes(graphOutput, encodeFloatValueInfo(name))
}

// AddConstant adds tensor as an initializer, and returns its name.
func (g *Graph) AddConstant(tensor safetensors.Tensor) string {
	name := g.allocateValueName()
	var metadata message
	for _, dimension := range tensor.Shape {
		metadata = metadata.appendInt(tensorDims, int64(dimension))
	}
	metadata = metadata.
		appendInt(tensorDataType, dataTypes[tensor.Type]).
		appendString(tensorName, name).
		appendFieldHeader(tensorRawData, len(tensor.Data))
	header := message{}.appendFieldHeader(graphInitializer, len(metadata)+len(tensor.Data))
	header = append(header, metadata...)

	g.initializerChunks = append(g.initializerChunks, header, tensor.Data)
	g.initializerBytes += len(header) + len(tensor.Data)
	return name
}

// AddNode adds a node with one output, and returns the output's name. An empty string in inputs omits an optional input.
func (g *Graph) AddNode(operator string, inputs []string, attributes ...Attribute) string {
	return g.AddMultiOutputNode(operator, inputs, 1, attributes...)[0]
}

// AddMultiOutputNode adds a node with outputCount outputs, and returns their names.
func (g *Graph) AddMultiOutputNode(operator string, inputs []string, outputCount int, attributes ...Attribute) []string {
	var node message
	for _, input := range inputs {
		node = node.appendString(nodeInput, input)
	}
	outputs := make([]string, outputCount)
	for i := range outputs {
		outputs[i] = g.allocateValueName()
		node = node.appendString(nodeOutput, outputs[i])
	}
	for _, attribute := range attributes {
		node = node.appendBytes(nodeAttribute, attribute)
	}
	opType, isMicrosoft := strings.CutPrefix(operator, MicrosoftPrefix)
	if isMicrosoft {
		node = node.appendString(nodeDomain, microsoftDomain)
	}
	node = node.appendString(nodeOpType, opType)
	g.body = g.body.appendBytes(graphNode, node)
	return outputs
}

// EncodeModel returns the graph as a serialized ModelProto, which is the content of an .onnx file.
func (g *Graph) EncodeModel() []byte {
	body := g.body.appendString(graphName, "encoder")
	standardImport := message{}.appendInt(opsetVersion, standardOpset)
	microsoftImport := message{}.appendString(opsetDomain, microsoftDomain).appendInt(opsetVersion, microsoftOpset)
	header := message{}.
		appendInt(modelIRVersion, irVersion).
		appendBytes(modelOpsetImport, standardImport).
		appendBytes(modelOpsetImport, microsoftImport).
		appendFieldHeader(modelGraph, len(body)+g.initializerBytes)
	chunks := slices.Concat([][]byte{header, body}, g.initializerChunks)
	return bytes.Join(chunks, nil)
}

func (g *Graph) allocateValueName() string {
	g.valueCount++
	return "v" + strconv.Itoa(g.valueCount)
}

// encodeFloatValueInfo returns the ValueInfoProto of a float32 tensor of unspecified shape.
func encodeFloatValueInfo(name string) message {
	tensorType := message{}.appendInt(tensorTypeElemType, dataTypes[safetensors.F32])
	valueType := message{}.appendBytes(typeTensorType, tensorType)
	return message{}.appendString(valueInfoName, name).appendBytes(valueInfoType, valueType)
}
