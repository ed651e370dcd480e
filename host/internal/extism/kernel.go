package extism

import (
	"context"
	"encoding/binary"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tidwall/gjson"
)

// lengthPrefixBytes is the size of the little-endian length that precedes each block in kernel.memory.
const lengthPrefixBytes = 8

// kernel implements the Extism kernel: the state and memory that a plugin shares with its host during one call.
// An invalid offset from the plugin causes a panic, which wazero returns as the call's error.
type kernel struct {
	options     *Options
	sendRequest func(url string, body []byte) (status int, responseBody []byte)

	input  []byte
	output []byte
	// memory is an arena of length-prefixed blocks. The offset of a block is the index of its first byte after the prefix.
	memory []byte
	// errorMessage is set by the plugin when its function fails.
	errorMessage string
	// httpStatus is the status of the response to the plugin's last HTTP request.
	httpStatus int
}

// kernelKey is the context key of the current call's *kernel.
type kernelKey struct{}

// allocateBlock appends a zeroed block of length bytes to k.memory. It panics if the memory limit would be exceeded.
func (k *kernel) allocateBlock(length uint64) (offset uint64) {
	remainingBytes := k.options.MaxMemoryBytes - len(k.memory) - lengthPrefixBytes
	if remainingBytes < 0 || length > uint64(remainingBytes) {
		panic(fmt.Sprintf("allocating %d bytes exceeds the plugin's memory limit of %d bytes", length, k.options.MaxMemoryBytes))
	}
	k.memory = binary.LittleEndian.AppendUint64(k.memory, length)
	offset = uint64(len(k.memory))
	k.memory = append(k.memory, make([]byte, length)...)
	return offset
}

// getBlock returns the block at offset. Offset 0 is Extism's null pointer, for which it returns nil.
func (k *kernel) getBlock(offset uint64) []byte {
	if offset == 0 {
		return nil
	}
	length := binary.LittleEndian.Uint64(k.memory[offset-lengthPrefixBytes:])
	return k.memory[offset:][:length]
}

// storeBlock copies content to a new block.
func (k *kernel) storeBlock(content []byte) (offset uint64) {
	offset = k.allocateBlock(uint64(len(content)))
	copy(k.memory[offset:], content)
	return offset
}

// getConfigValue returns the offset of a new block with the config value whose key is the block at keyOffset.
func (k *kernel) getConfigValue(keyOffset uint64) (valueOffset uint64) {
	key := k.getBlock(keyOffset)
	value := k.options.Config[string(key)]
	return k.storeBlock([]byte(value))
}

// performHTTPRequest sends a request and stores the response body in a new block.
// The block at metadataOffset is a JSON object, of which only "url" is used.
func (k *kernel) performHTTPRequest(metadataOffset, bodyOffset uint64) (responseOffset uint64) {
	url := gjson.GetBytes(k.getBlock(metadataOffset), "url").Str
	status, responseBody := k.sendRequest(url, k.getBlock(bodyOffset))
	k.httpStatus = status
	return k.storeBlock(responseBody)
}

// instantiateKernel adds to runtime the subset of Extism's host functions that a plugin needs for input, output, config and HTTP.
// Each function reads its parameters from stack, and writes its result to stack[0].
func instantiateKernel(ctx context.Context, runtime wazero.Runtime) error {
	builder := runtime.NewHostModuleBuilder("extism:host/env")
	exportFunction := func(name string, parameters, results []api.ValueType, implementation func(k *kernel, stack []uint64)) {
		function := api.GoFunc(func(ctx context.Context, stack []uint64) {
			implementation(ctx.Value(kernelKey{}).(*kernel), stack)
		})
		builder.NewFunctionBuilder().WithGoFunction(function, parameters, results).Export(name)
	}
	var (
		i32       = []api.ValueType{api.ValueTypeI32}
		i64       = []api.ValueType{api.ValueTypeI64}
		i64AndI32 = []api.ValueType{api.ValueTypeI64, api.ValueTypeI32}
		i64AndI64 = []api.ValueType{api.ValueTypeI64, api.ValueTypeI64}
		byteOrder = binary.LittleEndian
	)

	exportFunction("input_length", nil, i64, func(k *kernel, stack []uint64) { stack[0] = uint64(len(k.input)) })
	exportFunction("input_load_u8", i64, i32, func(k *kernel, stack []uint64) { stack[0] = uint64(k.input[stack[0]]) })
	exportFunction("input_load_u64", i64, i64, func(k *kernel, stack []uint64) { stack[0] = byteOrder.Uint64(k.input[stack[0]:]) })
	exportFunction("output_set", i64AndI64, nil, func(k *kernel, stack []uint64) {
		offset := stack[0]
		length := stack[1]
		k.output = append(k.output[:0], k.memory[offset:][:length]...)
	})
	exportFunction("error_set", i64, nil, func(k *kernel, stack []uint64) { k.errorMessage = string(k.getBlock(stack[0])) })

	exportFunction("alloc", i64, i64, func(k *kernel, stack []uint64) { stack[0] = k.allocateBlock(stack[0]) })
	exportFunction("free", i64, nil, func(*kernel, []uint64) {}) // The whole arena is freed when the call ends.
	exportFunction("length", i64, i64, func(k *kernel, stack []uint64) { stack[0] = uint64(len(k.getBlock(stack[0]))) })
	exportFunction("load_u8", i64, i32, func(k *kernel, stack []uint64) { stack[0] = uint64(k.memory[stack[0]]) })
	exportFunction("load_u64", i64, i64, func(k *kernel, stack []uint64) { stack[0] = byteOrder.Uint64(k.memory[stack[0]:]) })
	exportFunction("store_u8", i64AndI32, nil, func(k *kernel, stack []uint64) { k.memory[stack[0]] = byte(stack[1]) })
	exportFunction("store_u64", i64AndI64, nil, func(k *kernel, stack []uint64) { byteOrder.PutUint64(k.memory[stack[0]:], stack[1]) })

	exportFunction("config_get", i64, i64, func(k *kernel, stack []uint64) { stack[0] = k.getConfigValue(stack[0]) })
	exportFunction("log_warn", i64, nil, func(*kernel, []uint64) {}) // Package host logs the same warning, once for all instances.
	exportFunction("http_request", i64AndI64, i64, func(k *kernel, stack []uint64) { stack[0] = k.performHTTPRequest(stack[0], stack[1]) })
	exportFunction("http_status_code", nil, i32, func(k *kernel, stack []uint64) { stack[0] = uint64(k.httpStatus) })

	_, err := builder.Instantiate(ctx)
	return err
}
