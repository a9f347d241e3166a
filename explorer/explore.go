package explorer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Job says where an exploration's files go.
type Job struct {
	Dir          string               // holds Extractions and Resource_lists; "" is the working folder
	Settings     string               // the settings file; "" is domain_settings.yaml in Dir
	OutputFormat int                  // 1 or 2; 0 keeps the file's
	Steps        settings.Steps       // nil keeps the file's
	Dictionary   *settings.Dictionary // of remembered rules; may be nil
	Ontology     *ontology.Ontology   // nil means DBpedia's
	Vocabularies []string             // OWL or RDFS files to add to it, besides those that the settings file names; it then names these too
	Index        string               // for linking, which the settings file then names; "" keeps the file's
	Base         string               // the IRI under which a dataset's documents are named; "" keeps the file's
	Consent      settings.Consent     // notes that the settings file may use the selection's paths
	AddRecipes   bool                 // a file that is there already gains the recipes that match, as a new one does
	KeepPartial  bool                 // a cancelled exploration saves what has arrived
	Progress     func(*Survey)        // is called after each document, and must not keep the survey
}

// Exploration is a survey, and the files that it was written to. File is nil if no page could be read.
type Exploration struct {
	*Survey
	File     *settings.File
	Ontology *ontology.Ontology // the job's, with the vocabularies
	Refills  []settings.Refill  // pre-filled values that are no longer what they were
	// Added are the built-in and inferred recipes that were written into the file, and Offered those that match but that it lacks.
	Added, Offered    []string
	ResourceList, Log string
}

// Explore surveys the pages, and writes the settings file, the resource list and a log.
func Explore(ctx context.Context, pages Pages, job Job) (*Exploration, error) {
	if job.Settings == "" {
		job.Settings = filepath.Join(job.Dir, settings.DefaultName)
	}
	// What would stop the saving should stop the run before its first download.
	file, err := job.open(pages.Selection)
	if err != nil {
		return nil, err
	}
	if err := checkSteps(file.Steps, pages.Selection); err != nil {
		return nil, err
	}
	pages.Style = file.Style
	done := &Exploration{}
	if done.Ontology, err = OntologyOf(file, job.Ontology); err != nil {
		return nil, err
	}
	run := runlog.Run{Dir: job.Dir, Started: time.Now(), Selection: pages.Selection}
	log, err := run.Open("explorer")
	if err != nil {
		return nil, err
	}
	list := newResourceList(run.ListPath(fingerprint(pages.Selection)), pages.Titles())
	defer list.discard()
	done.Survey, err = take(ctx, pages, file.Steps, file.Recipes(), func(survey *Survey, result runner.Result[pageSummary]) {
		logPage(log, result, result.Value.counts)
		if result.OK() && !survey.OfDocuments {
			list.read(result.Title)
		}
		if job.Progress != nil {
			job.Progress(survey)
		}
	})
	if job.KeepPartial && errors.Is(err, context.Canceled) && done.Pages > 0 {
		log.Line("Cancelled; the pages above are kept.")
		err = nil
	}
	if err == nil && done.Pages > 0 {
		log.Line("", done.String())
		if done.inquired != "" {
			log.Line(done.inquired)
		}
		err = done.save(ctx, pages, job, list)
	}
	for _, refill := range done.Refills {
		log.Line("Changed: " + refill.String())
	}
	var logErr error
	done.Log, logErr = log.Close(err)
	return done, cmp.Or(err, logErr)
}

func (job Job) open(selection Selection) (*settings.File, error) {
	file, err := settings.OpenFor(job.Settings, selection, job.OutputFormat)
	if err != nil {
		return nil, err
	}
	file.UseIndex(job.Index)
	if job.Base != "" {
		if err := rdf.ValidIRI(job.Base); err != nil {
			return nil, fmt.Errorf("the base must be a whole IRI such as https://example.org/data/: %w", err)
		}
		file.Base = rdf.IRI(job.Base)
	}
	file.AddVocabularies(job.Vocabularies)
	if len(job.Steps) > 0 {
		file.ChooseSteps(job.Steps)
	}
	return file, nil
}

func (e *Exploration) save(ctx context.Context, pages Pages, job Job, list *resourceList) error {
	if job.KeepPartial {
		ctx = context.WithoutCancel(ctx)
	}
	selection := pages.Selection
	file, err := job.open(selection)
	if err != nil {
		return err
	}
	found, err := e.shaped(file.Rules()).found(ctx, advice.For(selection, e.Ontology, job.Dictionary), file.OutputFormat == 2)
	if err != nil {
		return err
	}
	if !e.OfDocuments {
		if e.ResourceList, err = list.commit(); err != nil {
			return err
		}
	}
	file.ResourceList, file.Endpoint, file.Wiki = "", pages.Endpoint, pages.Wiki
	if selection.Topic != "" || selection.Where != "" || selection.Category != "" {
		file.ResourceList = e.ResourceList
	}
	e.addRecipes(file, selection.Chapter, job.AddRecipes || file.IsNew())
	e.Refills = file.Merge(found)
	if err := file.Save(); err != nil {
		return err
	}
	e.File = file
	rememberSelection(file, job.Consent)
	return nil
}
