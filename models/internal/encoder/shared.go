package encoder

import (
	"hash/maphash"
	"maps"
	"runtime"
	"sync"
	"weak"
)

// sharedEncoders holds a weak pointer to each encoder that OpenShared has returned, keyed by its model's fingerprint.
var sharedEncoders = struct {
	sync.Mutex
	byFingerprint map[uint64]weak.Pointer[Encoder]
}{byFingerprint: map[uint64]weak.Pointer[Encoder]{}}

var fingerprintSeed = maphash.MakeSeed()

// OpenShared is like Open, but returns the same Encoder for models with equal content.
// The caller must not close the Encoder. It is released by the garbage collector once it is unreachable.
func OpenShared(model *Model) (*Encoder, error) {
	fingerprint := model.computeFingerprint()
	sharedEncoders.Lock()
	defer sharedEncoders.Unlock()
	maps.DeleteFunc(sharedEncoders.byFingerprint, func(_ uint64, pointer weak.Pointer[Encoder]) bool { return pointer.Value() == nil })
	if encoder := sharedEncoders.byFingerprint[fingerprint].Value(); encoder != nil {
		return encoder, nil
	}
	encoder, err := Open(model)
	if err != nil {
		return nil, err
	}
	trimNativeHeap()
	// The cleanup cannot run during inference, because computePooledStates accesses the encoder's arenaPool after inference ends.
	runtime.AddCleanup(encoder, releaseSession, encoder.session)
	sharedEncoders.byFingerprint[fingerprint] = weak.Make(encoder)
	return encoder, nil
}

func releaseSession(unreachableSession *session) {
	_ = unreachableSession.Close()
	trimNativeHeap()
}

// computeFingerprint hashes the same content as ComputeChecksum, but is faster.
// The seed is random in each process, so a file cannot be constructed to collide with another.
func (m *Model) computeFingerprint() uint64 {
	var hasher maphash.Hash
	hasher.SetSeed(fingerprintSeed)
	m.hashContent(&hasher)
	return hasher.Sum64()
}
