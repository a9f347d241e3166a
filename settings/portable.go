package settings

import "slices"

// Portable is the file's text for a machine that only applies it: without the servers, whose addresses may be secret.
func (f *File) Portable() ([]byte, error) {
	if f.Legacy() { // it names none
		return readFile(f.path)
	}
	bare := *f
	bare.Endpoint, bare.Wiki = "", ""
	bare.top = slices.DeleteFunc(slices.Clone(f.top), func(key topKey) bool {
		return slices.Contains([]string{"endpoint", "wiki", "sinks"}, key.name)
	})
	return bare.render()
}

// StepPaths points to the paths in the steps, for such a machine to say where it has those files.
func (f *File) StepPaths() (paths []*string) {
	for i := range f.StepEntries {
		entry := &f.StepEntries[i]
		paths = append(paths, &entry.Index, &entry.Annotate, &entry.Mapping)
	}
	return paths
}
