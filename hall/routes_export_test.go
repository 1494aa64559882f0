package hall

import "github.com/playhall/playhall/internal/limit"

// Routes lets the table of permissions check that it is whole.
func (h *Hall) Routes() []string { return h.gateway.Routes() }

// Limits lets a test come up to a limit without thousands of requests.
func (h *Hall) Limits() *limit.Addresses { return h.gateway.Limits }
