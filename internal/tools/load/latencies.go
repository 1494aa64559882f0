package load

import (
	"math"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

const buckets = 2000

// bucketBounds are in milliseconds. They rise by 1% from 10 µs to over an hour.
var bucketBounds = prometheus.ExponentialBuckets(0.01, 1.01, buckets)

// latencies is a histogram, so that a run of any length takes the same memory.
type latencies struct {
	count    int
	byBucket [buckets]int
}

func (l *latencies) add(latency time.Duration) {
	bucket, _ := slices.BinarySearch(bucketBounds, latency.Seconds()*1000)
	l.byBucket[min(bucket, buckets-1)]++
	l.count++
}

// percentile is in milliseconds: the upper bound of the bucket that holds the nearest rank.
func (l *latencies) percentile(percent int) (bound float64) {
	for i, rank := 0, (l.count*percent+99)/100; rank > 0; i++ {
		bound, rank = bucketBounds[i], rank-l.byBucket[i]
	}
	return math.Round(bound*1000) / 1000
}
