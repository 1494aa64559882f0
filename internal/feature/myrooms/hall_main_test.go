package myrooms_test

import (
	"testing"

	"github.com/playhall/playhall/internal/testkit/halltest"
)

func TestMain(m *testing.M) { halltest.Main(m) }
