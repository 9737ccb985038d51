package main

import (
	"io"
	"net"
	"net/http"
	"testing"
	"time"
)

func TestListensOnLoopbackUnlessAHostIsNamed(t *testing.T) {
	listener, err := listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	if host, _, _ := net.SplitHostPort(listener.Addr().String()); host != loopback {
		t.Errorf("it listens at %s", host)
	}
}

func TestAnUnfinishedBodyIsNotWaitedForWithoutEnd(t *testing.T) {
	listener, err := listen(":0")
	if err != nil {
		t.Fatal(err)
	}
	server := newServer(http.NotFoundHandler(), 50*time.Millisecond)
	go func() { _ = server.Serve(listener) }()
	defer func() { _ = server.Close() }()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = client.Close() }()
	_ = client.SetDeadline(time.Now().Add(30 * time.Second))
	_, _ = io.WriteString(client, "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf")
	if _, err := io.ReadAll(client); err != nil {
		t.Errorf("the server did not close the connection: %v", err)
	}
}
