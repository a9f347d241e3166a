package program

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startGroup starts a program that ends, with its children, when release is called or when wikitab dies in any way.
// Windows ends the processes of a job object when its last handle is closed.
func startGroup(command *exec.Cmd) (release func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	release = func() { _ = windows.CloseHandle(job) }
	if err := command.Start(); err != nil {
		release()
		return nil, err
	}
	// Where Windows refuses either call, the program still runs, and is ended by itself.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = command.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return release, nil
}
