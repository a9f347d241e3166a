package linker

import "bytes"

// HasIDs tells whether any article has an identifier in a scheme. It reads the index only as far as the first that has.
func (x *Index) HasIDs(scheme Scheme) (bool, error) {
	found, err := x.table.Any(func(key, value []byte) bool {
		return bytes.HasPrefix(key, []byte(entityKey)) && decodeEntity("", value).ids[scheme] != ""
	})
	if err != nil {
		return false, x.damage()
	}
	return found, nil
}
