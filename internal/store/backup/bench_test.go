package backup

import (
	"context"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store/storetest"
)

// BenchmarkACommitBesideABackup commits to a database of 100 MB, alone and while backups follow one another.
func BenchmarkACommitBesideABackup(b *testing.B) {
	folder := storetest.Folder(b)
	s := storetest.Open(b, folder)
	storetest.Exec(b, s, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
		INSERT INTO shared_keys SELECT i, randomblob(900) FROM n`)
	commits := func(b *testing.B) {
		var waits []time.Duration
		for b.Loop() {
			start := time.Now()
			storetest.Exec(b, s, `UPDATE shared_keys SET value = randomblob(900) WHERE name = '1'`)
			waits = append(waits, time.Since(start))
		}
		slices.Sort(waits)
		b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
	}
	b.Run("alone", commits)
	b.Run("beside", func(b *testing.B) {
		file := filepath.Join(b.TempDir(), "backup.db")
		ctx, stop := context.WithCancel(b.Context())
		var backups sync.WaitGroup
		made := 0
		backups.Go(func() {
			for ctx.Err() == nil {
				if _, err := CreateLive(ctx, folder, file); err == nil {
					made++
				}
			}
		})
		commits(b)
		stop()
		backups.Wait()
		b.ReportMetric(float64(made), "backups")
	})
}
