//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// startGroup starts a program whose whole process group ends when release is called, or when wikitab dies in any way.
// A shell leads the group. It waits for the end of a pipe that only wikitab holds, and then kills the group.
func startGroup(command *exec.Cmd) (release func(), err error) {
	watchdog := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	watchdog.Env = []string{}
	lifeline, err := watchdog.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := watchdog.Start(); err != nil { // a container may have no shell
		return func() {}, command.Start()
	}
	release = func() {
		_ = lifeline.Close()
		_ = watchdog.Wait() // it has killed itself
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: watchdog.Process.Pid}
	if err := command.Start(); err != nil {
		release()
		return nil, err
	}
	return release, nil
}
