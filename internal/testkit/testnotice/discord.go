package testnotice

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"
)

const (
	WebhookURL = "https://discord.com/api/webhooks/42/the-hooks-secret"

	// Discord publishes no limit for a webhook, only headers. These numbers are stricter than the hall's own pace.
	bucketSize   = 2
	bucketRefill = 10 * time.Second
)

type discord struct {
	posts  []string
	used   int
	refill time.Time
}

// Posts are the texts that the webhook has been sent.
func (n *Network) Posts() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.discord.posts
}

func (n *Network) serveDiscord(w http.ResponseWriter, r *http.Request) {
	var post struct {
		Content  string
		Mentions *struct{ Parse []string } `json:"allowed_mentions"`
	}
	malformed := json.NewDecoder(r.Body).Decode(&post)
	n.mu.Lock()
	defer n.mu.Unlock()
	d := &n.discord
	if !time.Now().Before(d.refill) {
		d.used, d.refill = 0, time.Now().Add(bucketRefill)
	}
	d.used++
	seconds := strconv.FormatFloat(time.Until(d.refill).Seconds(), 'f', 3, 64)
	w.Header().Set("X-RateLimit-Remaining", strconv.Itoa(max(0, bucketSize-d.used)))
	w.Header().Set("X-RateLimit-Reset-After", seconds)
	switch {
	case "https://"+r.URL.Host+r.URL.Path != WebhookURL:
		answer(w, http.StatusNotFound, object{"message": "Unknown Webhook", "code": 10015})
	case d.used > bucketSize:
		w.Header().Set("Retry-After", seconds)
		n.refuse(w, http.StatusTooManyRequests, object{"message": "You are being rate limited."})
	case malformed != nil || post.Content == "" || len([]rune(post.Content)) > 2000:
		n.refuse(w, http.StatusBadRequest, object{"message": "Invalid Form Body", "code": 50035})
	default:
		if post.Mentions == nil || len(post.Mentions.Parse) > 0 {
			n.refusals = append(n.refusals, "a post could have pinged people")
		}
		d.posts = append(d.posts, post.Content)
		answer(w, http.StatusOK, object{"id": strconv.Itoa(len(d.posts))})
	}
}
