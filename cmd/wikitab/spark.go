package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/internal/spark"
	"github.com/wikitab/wikitab/settings"
)

// sparkFlags move a command's work to a cluster.
type sparkFlags struct {
	options spark.Options
	cluster *spark.Cluster // nil for a local run
}

func (f *sparkFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.options.Master, "spark", "",
		"run on the Apache Spark cluster `MASTER`, over dumps, files and datasets; what follows -- goes to spark-submit")
	flags.StringVar(&f.options.Binary, "spark-binary", "", "with --spark, the wikitab `FILE` for workers of another platform")
}

// registerFiles is for a command that runs programs.
func (f *sparkFlags) registerFiles(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.options.Extra, "spark-file", nil,
		"with --spark, also send the file or folder at `PATH`, for a step's program (may be repeated)")
}

// ownArgs leaves out those that are for Spark.
func ownArgs(command *cobra.Command, args []string) []string {
	if dash := command.ArgsLenAtDash(); dash >= 0 && command.Flags().Changed("spark") {
		return args[:dash]
	}
	return args
}

// withSpark runs a command's work, with a cluster behind its selection if the flags ask for one.
func (a *app) withSpark(command *cobra.Command, args []string, input *inputFlags, output *outputFlags, work func() error) error {
	f := &input.spark
	options := f.options
	if !command.Flags().Changed("spark") {
		if options.Binary != "" || len(options.Extra) > 0 {
			return usagef("--spark-binary and --spark-file go with --spark")
		}
		return work()
	}
	options.Passed, options.Output = args[len(ownArgs(command, args)):], output.path
	job, _ := output.job(a.out, nil) // work reports any fault
	if job.Format == extractor.CSV {
		options.Output = strings.TrimSuffix(options.Output, "/")
	}
	if err := options.Check(); err != nil {
		return usageError{err}
	}
	if job.Format == extractor.HTML {
		return usagef("a drawing is for a few pages; leave out --spark, or write RDF")
	} else if command.Flags().Changed("explain") {
		return usagef("--explain is for one page on this machine; leave out --spark")
	}
	options.Version, options.Notify, options.Indexing = currentVersion(), a.notify, a.status.indexing
	if dir, err := cacheDir(); err == nil {
		options.CacheDir = dir
	}
	var err error
	if f.cluster, err = spark.New(options); err != nil {
		return err
	}
	input.options.Remote = f.cluster
	err = f.cluster.Close(command.Context(), work())
	if errors.Is(err, source.ErrNotRemote) {
		return usageError{err}
	}
	return err
}

// runOnSpark completes a job by the mapping's settings file, if it has one.
func (a *app) runOnSpark(ctx context.Context, cluster *spark.Cluster, job spark.Job, local extractor.Job) (*extractor.Report, error) {
	if file := job.Settings; file != nil {
		job.Vocabularies, job.Index = file.Vocabularies, file.Index
	}
	job.ConfigDir, _ = settings.DefaultDir() // "" without a home
	job.Format, job.Warnings, job.Progress = local.Format, job.Mapping.Warnings, a.status.progress
	job.AcceptLosses = local.AcceptLosses
	return cluster.Run(ctx, job)
}

var errEndpointOnSpark = usagef("workers ask no endpoint for abstracts; leave out one of --endpoint and --spark")

// sparkWorker is what an executor runs for each task.
func (a *app) sparkWorker() *cobra.Command {
	return &cobra.Command{
		Use: "spark-worker FOLDER TASK", Hidden: true, Args: cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			return spark.Work(command.Context(), args[0], args[1], currentVersion(), os.Stdin, os.Stdout)
		},
	}
}
