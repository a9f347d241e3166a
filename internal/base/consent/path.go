package consent

import "path/filepath"

// Path asks to use a file or folder outside a settings file's folder. It covers that path for that folder.
func Path(place, folder, path string) Request {
	path = Resolve(path)
	return Request{Kind: Paths, Place: place, Action: "use " + path, key: Resolve(folder) + "\x00" + path}
}

// IsInside tells whether a path leads to a folder or into it, once all links are followed.
func IsInside(folder, path string) bool {
	relative, err := filepath.Rel(Resolve(folder), Resolve(path))
	return err == nil && filepath.IsLocal(relative)
}

// Resolve makes a path absolute and follows its links, as far as it exists.
func Resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		if parent := filepath.Dir(path); parent != path {
			return filepath.Join(Resolve(parent), filepath.Base(path))
		}
		return path
	}
	if filepath.IsAbs(target) {
		return target
	}
	// filepath.Abs would apply ".." to the working folder as the shell spells it, which may pass through a link.
	working, _ := filepath.Abs(".")
	if real, err := filepath.EvalSymlinks(working); err == nil {
		working = real
	}
	return filepath.Join(working, target)
}
