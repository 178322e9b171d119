package worksheet

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"cgt/docs"
	"cgt/scripts"
)

// Page is a chapter of the tutorial or a page of the manual, under its path in the repository.
type Page struct {
	Path     string `json:"path"`
	Markdown string `json:"markdown"`
}

// manualPages returns the chapters, and then the pages in the order of the manual's contents.
func manualPages() ([]Page, error) {
	// The patterns are well formed.
	chapters, _ := fs.Glob(scripts.Tutorial, "tutorial/*.md")
	pages, _ := fs.Glob(docs.Pages, "*.md")
	inFolders, _ := fs.Glob(docs.Pages, "*/*.md")
	contents, err := readAll(openInManual, "docs/README.md")
	if err != nil {
		return nil, err
	}
	// The contents do not link to themselves, and so come first.
	place := func(name string) int { return bytes.Index(contents, []byte("]("+name+")")) }
	pages = append(pages, inFolders...)
	slices.SortFunc(pages, func(a, b string) int { return place(a) - place(b) })
	var all []Page
	for i, name := range slices.Concat(chapters, pages) {
		folder := "docs/"
		if i < len(chapters) {
			folder = "scripts/"
		}
		data, err := readAll(openInManual, folder+name)
		if err != nil {
			return nil, err
		}
		all = append(all, Page{folder + name, string(data)})
	}
	return all, nil
}

func openInManual(name string) (io.ReadCloser, error) {
	folder, rest, _ := strings.Cut(name, "/")
	if folder == "docs" {
		return docs.Pages.Open(rest)
	}
	return scripts.Tutorial.Open(rest)
}

// pictureAddress returns a picture as a data URL, which needs no request of its own.
func pictureAddress(open func(string) (io.ReadCloser, error), name string) (string, error) {
	kinds := map[string]string{".svg": "svg+xml", ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}
	kind, ok := kinds[strings.ToLower(path.Ext(name))]
	if !ok || open == nil {
		return "", errors.New("there is no such picture")
	}
	data, err := readAll(open, name)
	return "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(data), err
}

func readAll(open func(string) (io.ReadCloser, error), name string) ([]byte, error) {
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxRequestBytes+1))
	err = errors.Join(err, file.Close())
	if len(data) > MaxRequestBytes {
		return nil, errors.New("the file is too large to show")
	}
	return data, err
}
