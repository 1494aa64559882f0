package eval

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomVectors(count int) []vector {
	rng, table := rand.New(rand.NewPCG(1, 1)), make([]vector, count)
	for i := range table {
		for lane := range width {
			table[i][lane] = float32(rng.NormFloat64())
		}
	}
	return table
}

// A seed must play the same game on a processor that lacks the fast forms.
func TestFastAndPortableVectorsAgreeExactly(t *testing.T) {
	table, chosen := randomVectors(300), []row{299, 3, 3, 0, 256}
	for i := range table[1:] {
		v, w := &table[i], &table[i+1]
		if fast, portable := v.dot(w), portableDot(v, w); fast != portable {
			t.Fatalf("dot gave %v, want %v", fast, portable)
		}
		fast, portable := *v, *v
		check := func(name string) {
			if fast != portable {
				t.Fatalf("%s gave %v, want %v", name, fast, portable)
			}
		}
		fast.addScaled(w, v[0])
		portableAddScaled(&portable, w, v[0])
		check("addScaled")
		fast.keepWhere(w)
		portableKeepWhere(&portable, w)
		check("keepWhere")
		fast.sum(w, table, chosen[:i%6], v[1])
		portableSum(&portable, w, table, chosen[:i%6], v[1])
		check("sum")
		fast.addProduct(w, (*matrix)(table))
		portableAddProduct(&portable, w, (*matrix)(table))
		check("addProduct")
	}
}

func TestFastAndPortableGradientsAgreeExactly(t *testing.T) {
	table, chosen := randomVectors(2*width), []row{width, 3, 3, 0}
	fast, portable := randomVectors(width+1), randomVectors(width+1)
	for i := range table[1:] {
		v, w := &table[i], &table[i+1]
		v.addToRows(fast, chosen[:i%5])
		portableAddToRows(v, portable, chosen[:i%5])
		v.backProduct(w, (*matrix)(table), &fast[width], (*matrix)(fast))
		portableBackProduct(v, w, (*matrix)(table), &portable[width], (*matrix)(portable))
	}
	if !slices.Equal(fast, portable) {
		t.Errorf("the fast forms gave %v, want %v", fast, portable)
	}
}

func BenchmarkSumOfTwelveRows(b *testing.B) {
	table, chosen := randomVectors(13), []row{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	var v vector
	for name, sum := range map[string]func(v, start *vector, table []vector, chosen []row, floor float32){
		"fast": (*vector).sum, "portable": portableSum,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				sum(&v, &table[0], table, chosen, 0)
			}
		})
	}
}
