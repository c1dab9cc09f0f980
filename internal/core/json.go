package core

import (
	"encoding/json"
	"fmt"
	"io"
)

// A Member is a key of a JSON object, with the function that writes its value. It is for a value
// too large to be held whole, as [json.Marshal] would.
type Member struct {
	Key   string
	Write func(io.Writer) error
}

// WriteJSON writes a value as JSON that is safe inside a script element.
func WriteJSON[T any](w io.Writer, value T) error {
	data, err := json.Marshal(value) // which escapes < and >
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// WriteObject writes a struct as a JSON object, with some more members.
func WriteObject[T any](w io.Writer, object T, more ...Member) error {
	data, err := json.Marshal(object)
	if err != nil {
		return err
	}
	before := data[:len(data)-len("}")]
	for i, member := range more {
		if i > 0 || len(data) > len("{}") {
			before = append(before, ',')
		}
		if _, err := fmt.Fprintf(w, "%s%q:", before, member.Key); err != nil {
			return err
		}
		if err := member.Write(w); err != nil {
			return err
		}
		before = nil
	}
	_, err = fmt.Fprintf(w, "%s}", before)
	return err
}

// WriteList writes a JSON list, whose items a function writes.
func WriteList(w io.Writer, length int, writeItem func(int) error) error {
	_, err := io.WriteString(w, "[")
	for i := 0; err == nil && i < length; i++ {
		if err = writeItem(i); err == nil && i < length-1 {
			_, err = io.WriteString(w, ",")
		}
	}
	if err == nil {
		_, err = io.WriteString(w, "]")
	}
	return err
}
