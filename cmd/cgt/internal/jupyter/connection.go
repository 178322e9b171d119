package jupyter

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
)

// connection is the file in which Jupyter tells a kernel where to listen, and how to sign.
type connection struct {
	Transport string  `json:"transport"`
	IP        string  `json:"ip"`
	Shell     uint16  `json:"shell_port"`
	Control   uint16  `json:"control_port"`
	Stdin     uint16  `json:"stdin_port"`
	IOPub     uint16  `json:"iopub_port"`
	Heartbeat uint16  `json:"hb_port"`
	Scheme    string  `json:"signature_scheme"`
	Key       *string `json:"key"`
}

// readConnection fills no gap, since a missing address would mean every network, and a missing key anybody's code.
func readConnection(data []byte) (c connection, _ error) {
	err := json.Unmarshal(data, &c)
	switch {
	case err != nil:
		return c, fmt.Errorf("this is no connection file of Jupyter's: %w", err)
	case c.IP == "" || slices.Contains([]uint16{c.Shell, c.Control, c.Stdin, c.IOPub, c.Heartbeat}, 0):
		return c, errors.New("the connection file must give an ip and five ports")
	case c.Transport != "tcp" && c.Transport != "ipc":
		return c, fmt.Errorf("the transport of the connection file must be tcp or ipc, not %q", c.Transport)
	case c.Key == nil || *c.Key != "" && c.Scheme != "hmac-sha256":
		return c, errors.New("the connection file must give a key, and the signature_scheme hmac-sha256")
	}
	return c, nil
}

// address is in the terms of package net.
func (c connection) address(port uint16) (network, address string) {
	if c.Transport == "ipc" {
		return "unix", fmt.Sprintf("%s-%d", c.IP, port)
	}
	return "tcp", net.JoinHostPort(c.IP, strconv.Itoa(int(port)))
}
