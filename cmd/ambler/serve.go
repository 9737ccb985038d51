package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"ambler/edge/site"
)

const (
	loopback     = "127.0.0.1"
	usualAddress = loopback + ":8080"
	patience     = 10 * time.Second
)

func init() {
	register(command{
		name:    "serve",
		usage:   "[DIR] [--addr HOST:PORT]",
		summary: "Serve the playground, with link previews and oEmbed.",
		details: "DIR, by default this folder, holds index.html and dist/. Nothing else in it is served.",
		setup:   setupServe,
	})
}

func setupServe(flags *flag.FlagSet) func([]string) error {
	address := flags.String("addr", "", "listen at `HOST:PORT`, not at "+usualAddress+"; the host 0.0.0.0 lets other computers in")
	return func(args []string) error {
		if len(args) == 0 {
			args = []string{"."}
		}
		name, err := oneOperand(args, "DIR")
		if err != nil {
			return err
		}
		folder, err := os.OpenRoot(name) // which no symbolic link can lead out of
		if err != nil {
			return wrongCall{err}
		}
		defer func() { _ = folder.Close() }()
		handler, err := site.Handler(folder.FS())
		if err != nil {
			return wrongCallf("%q is not a built site: %w. `./build.sh` makes one.", name, err)
		}
		return serve(handler, *address)
	}
}

func serve(handler http.Handler, address string) error {
	stopped, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	listener, err := listen(address)
	if err != nil {
		return err
	}
	fmt.Printf("Ambler is at http://%s/ (Ctrl-C stops it)\n", listener.Addr())
	server := newServer(handler, patience)
	context.AfterFunc(stopped, func() { _ = server.Close() })
	if err := server.Serve(listener); stopped.Err() == nil {
		return err
	}
	return nil
}

// newServer gives a client only so long to send a whole request, and longer to take a whole answer.
func newServer(handler http.Handler, patience time.Duration) *http.Server {
	return &http.Server{Handler: handler, ReadTimeout: patience, WriteTimeout: 30 * patience, IdleTimeout: 6 * patience}
}

// listen keeps to this computer unless a host is named. With no address, any free port will do.
func listen(address string) (net.Listener, error) {
	if address == "" {
		if listener, err := net.Listen("tcp", usualAddress); err == nil {
			return listener, nil
		}
		address = ":0"
	}
	host, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return nil, wrongCallf("--addr takes HOST:PORT, not %q", address)
	}
	return net.Listen("tcp", net.JoinHostPort(cmp.Or(host, loopback), port))
}
