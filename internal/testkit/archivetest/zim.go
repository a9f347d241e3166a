package archivetest

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"
)

// ZIM is a ZIM file. A path starts with its namespace: "A/" as in older files, or "C/", or "M/" for metadata.
// Content of the form ">PATH" is a redirect. Each item has a cluster of its own, by turns plain, xz and zstd.
func ZIM(items map[string]string) string {
	const headerSize, types = 80, "text/html\x00\x00"
	le := binary.LittleEndian
	paths := slices.Sorted(maps.Keys(items))
	var entries, clusters []string
	for _, path := range paths {
		entry := []byte{0, 0, 0, path[0], 0, 0, 0, 0}
		if target, ok := strings.CutPrefix(items[path], ">"); ok {
			entry[0], entry[1] = 0xFF, 0xFF
			entry = le.AppendUint32(entry, uint32(slices.Index(paths, target)))
		} else {
			entry = le.AppendUint64(entry, uint64(len(clusters)))
			blobs := string(le.AppendUint32(le.AppendUint32(nil, 8), uint32(8+len(items[path])))) + items[path]
			clusters = append(clusters, []string{"\x01" + blobs, "\x04" + XZ(blobs), "\x05" + Zstd(blobs)}[len(clusters)%3])
		}
		entries = append(entries, string(entry)+path[2:]+"\x00\x00")
	}
	parts := slices.Concat(entries, clusters)
	lists := uint64(headerSize + len(types))
	at := lists + 8*uint64(len(parts))
	var pointers []byte
	for _, part := range parts {
		pointers, at = le.AppendUint64(pointers, at), at+uint64(len(part))
	}
	header := append([]byte("ZIM\x04\x06\x00\x01\x00"), make([]byte, 16)...)
	if paths[0][0] == 'A' {
		header[4], header[6] = 5, 0
	}
	header = le.AppendUint32(le.AppendUint32(header, uint32(len(entries))), uint32(len(clusters)))
	for _, field := range []uint64{lists, 1<<64 - 1, lists + 8*uint64(len(entries)), headerSize, 0, at} {
		header = le.AppendUint64(header, field)
	}
	return string(header) + types + string(pointers) + strings.Join(parts, "") + string(make([]byte, 16))
}
