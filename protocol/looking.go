package protocol

// Looking says that the player is looking at a page of the hall, or was until now.
// Their notifications wait meanwhile, and one that leads to Path is dropped as seen.
// A page repeats it every 20 seconds. A program need never send it.
type Looking struct {
	// Tab is the page's own name for itself, which tells it from the player's other pages.
	Tab string `json:"tab"`
	// Path is the page's, such as "/r/ROOM". It is empty if the player has not used the page since the last time.
	Path string `json:"path"`
	// Away says that the player has just stopped looking.
	Away bool `json:"away,omitempty"`
	// Language, such as "ru", is the one for their notifications.
	Language string `json:"language,omitempty"`
	// Zone, such as "Europe/Moscow", is the time zone of their quiet hours.
	Zone string `json:"zone,omitempty"`
}
