//go:build servers && linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// realSpark has two executors, each a JVM of its own. The tests share the compiled driver.
func realSpark(t *testing.T) cluster {
	home := os.Getenv("WIKITAB_TEST_SPARK")
	if home == "" {
		t.Skip("WIKITAB_TEST_SPARK is not set; see scripts/servers/with.sh")
	}
	c := cluster{user: newUser(t), master: "local-cluster[2,1,1024]"}
	c.env = []string{
		"SPARK_HOME=" + home, "SPARK_SCALA_VERSION=2.13", "SPARK_LOCAL_IP=127.0.0.1", "SPARK_LOCAL_HOSTNAME=127.0.0.1",
		"XDG_CACHE_HOME=" + filepath.Join(filepath.Dir(program), "cache"),
		"JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", // they start in half the time
	}
	for _, setting := range []string{
		"ui.enabled=false", "master.rest.enabled=false", "driver.host=127.0.0.1", "driver.bindAddress=127.0.0.1",
		"hadoop.fs.viewfs.mounttable.far.link./data=file://" + c.dir,
	} {
		c.options = append(c.options, "--conf", "spark."+setting)
	}
	return c
}

// stalling has a program that, at the page Season 20 and while the file "stall" is there, notes its worker's id and waits.
func (c cluster) stalling() {
	c.writeAll(map[string]string{
		"stall":                "",
		"domain_settings.yaml": "pages: dumps\nsteps: [tables, {name: stall, exec: sh stall.sh}]\nsections: {Scores: {sectionProperty: careerStation, headers: {Player: coach}}}\n",
		"stall.sh": fmt.Sprintf(`cd %q
while read -r line; do
  case $line in *'"Season 20"'*)
    [ -e stall ] && echo $PPID >id.new && mv id.new id
    while [ -e stall ] && kill -0 $PPID; do sleep 0.1; done ;;
  esac
  echo null
done`, c.dir),
	})
	c.dumps()
}

// stalled waits for a worker of the job to stall. It gives the ids of that process and of those above it, up to the job's.
func (c cluster) stalled(job *process) (ids []int) {
	c.t.Helper()
	for deadline := time.Now().Add(5 * time.Minute); len(c.files("id")) == 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) || statusOf(job.Process.Pid)[0] == "Z" {
			_ = job.Process.Signal(os.Interrupt)
			c.t.Fatalf("no worker has stalled: %v\n%s", job.Wait(), &job.stderr)
		}
	}
	for id, _ := strconv.Atoi(strings.TrimSpace(c.read("id"))); id != job.Process.Pid; id, _ = strconv.Atoi(statusOf(id)[1]) {
		if ids = append(ids, id); id <= 1 {
			c.t.Fatalf("the processes %v are not the job's", ids)
		}
	}
	if err := os.Remove(c.path("id")); err != nil {
		c.t.Fatal(err)
	}
	return ids
}

// statusOf starts with a process's state and its parent's id. One that is gone is as a zombie.
func statusOf(id int) []string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", id))
	if err != nil {
		return []string{"Z", "0"}
	}
	return strings.Fields(string(text[strings.LastIndexByte(string(text), ')')+1:]))
}

func TestSparkOutlivesItsWorkers(t *testing.T) {
	c := realSpark(t)
	c.stalling()
	args := []string{"extract", "--allow-programs"}
	job := c.job(append(args, "-o", "all.nt.gz")...).start()
	const worker, executor = 0, 1
	for _, victim := range []int{worker, executor} {
		if err := syscall.Kill(c.stalled(job)[victim], syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
	}
	if c.stalled(job); len(c.files("all.nt.gz")) > 0 {
		t.Error("the output has appeared before it is whole")
	}
	if err := os.Remove(c.path("stall")); err != nil {
		t.Fatal(err)
	}
	job.exits(exitPartial).says("the worker ended with code 137", "Lost executor")
	contains(t, c.wantAsLocal(job, "all.nt.gz", args...), "Season_20__Scores__row1")
}

func TestSparkOnAnotherFileSystemThenInterrupted(t *testing.T) {
	c := realSpark(t)
	c.crawls()
	args := []string{"link", "--index", "en.index"}
	c.job(append(args, "viewfs://far/data/crawls/1.*", "-o", "viewfs://far/data/out/links.tsv")...).start().exits(exitPartial)
	if got, want := c.read("out/links.tsv"), c.run(exitPartial, append(args, "crawls/1.warc.gz")...).stdout.String(); got != want || got == "" {
		t.Errorf("got %q, want %q", got, want)
	}

	c.stalling()
	job := c.job("extract", "--allow-programs", "-o", "out/all.nt").start()
	ids := c.stalled(job)
	if err := job.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	job.exits(exitInterrupted)
	alive := func(id int) bool { return statusOf(id)[0] != "Z" }
	for deadline := time.Now().Add(20 * time.Second); slices.ContainsFunc(ids, alive); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("of the processes %v, %d outlives the job", ids, ids[slices.IndexFunc(ids, alive)])
		}
	}
	if c.wantNoScratch("out"); len(c.files("out/all.nt")) > 0 {
		t.Error("the job has left an output")
	}
}

func TestSparkReadsFilesUpToALimit(t *testing.T) {
	c := realSpark(t)
	c.everyInput()
	contains(t, c.compare(exitOK, "facts.json", "facts", "texts", "crawl.warc.gz", "--limit", "4"), "texts/2.txt", "example.org/0")
	contains(t, c.compare(exitOK, "tables.csv", "tables", "saved", "crawl.warc.gz"), "Season 2", "example.org/2")
}

func TestSparkOnRecordsZIMFilesAndCSV(t *testing.T) {
	c := realSpark(t)
	c.wantRecordsAndZIMAsLocal()
	c.wantCSVAsLocal()
}
