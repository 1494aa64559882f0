package testnotice

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const (
	BotToken = "123456:the-bots_secret"
	// BotURL lacks only the name of a method.
	BotURL = "https://api.telegram.org/bot" + BotToken + "/"
)

type telegram struct {
	chats       map[int64]*Chat
	updates     []object
	lastUpdate  int64
	lastMessage int64
	arrived     wait.Signal
	polling     bool
}

// Chat is a person's chat with the bot or, with an id below zero, a group that the bot is in.
type Chat struct {
	network  *Network
	id       int64
	messages []message
	lastAt   time.Time
	blocked  bool
	movedTo  int64
}

type message struct {
	id   int64
	text string
	at   time.Time
}

func (n *Network) Chat(id int64) *Chat {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.telegram.chats[id] = &Chat{network: n, id: id}
	return n.telegram.chats[id]
}

func (c *Chat) locked(do func()) {
	c.network.mu.Lock()
	defer c.network.mu.Unlock()
	do()
}

// Say writes to the bot, as @bob.
func (c *Chat) Say(text string) {
	t, kind := &c.network.telegram, "private"
	if c.id < 0 {
		kind = "group"
	}
	c.locked(func() {
		t.lastUpdate++
		t.updates = append(t.updates, object{"update_id": t.lastUpdate, "message": object{
			"text": text, "chat": object{"id": c.id, "type": kind}, "from": object{"first_name": "Bob", "username": "bob", "language_code": "en-GB"},
		}})
	})
	t.arrived.Notify()
}

var startLink = regexp.MustCompile(`^https://t\.me/club_bot\?start=([\w-]{1,64})$`)

// Open follows a link to the bot, and presses Start. Telegram leaves out a code that is not well formed.
func (c *Chat) Open(link string) {
	if parts := startLink.FindStringSubmatch(link); parts != nil {
		c.Say("/start " + parts[1])
	} else {
		c.Say("/start")
	}
}

// Renumber has Telegram number its updates afresh, as it may after a quiet week.
func (c *Chat) Renumber() { c.locked(func() { c.network.telegram.lastUpdate = 5 }) }

func (c *Chat) Block() { c.locked(func() { c.blocked = true }) }

// Upgrade makes a group a supergroup, which has another id.
func (c *Chat) Upgrade(id int64) *Chat {
	c.locked(func() { c.movedTo = id })
	return c.network.Chat(id)
}

// Messages are the bot's that are still in the chat, as HTML.
func (c *Chat) Messages() (texts []string) {
	c.locked(func() {
		for _, m := range c.messages {
			texts = append(texts, m.text)
		}
	})
	return texts
}

type botCall struct {
	Chat      json.Number `json:"chat_id"`
	Message   int64       `json:"message_id"`
	ParseMode string      `json:"parse_mode"`
	Text      string
	Offset    int64
	Timeout   int
}

func failure(code int, description string, parameters object) object {
	return object{"ok": false, "error_code": code, "description": description, "parameters": parameters}
}

func succeed(w http.ResponseWriter, result any) {
	answer(w, http.StatusOK, object{"ok": true, "result": result})
}

// ServeTelegram is the Bot API.
func (n *Network) ServeTelegram(w http.ResponseWriter, r *http.Request) {
	method, authorized := strings.CutPrefix(r.URL.Path, "/bot"+BotToken+"/")
	var call botCall
	malformed := json.NewDecoder(r.Body).Decode(&call)
	n.mu.Lock()
	defer n.mu.Unlock()
	id, _ := strconv.ParseInt(call.Chat.String(), 10, 64)
	switch chat := n.telegram.chats[id]; {
	case !authorized:
		answer(w, 401, failure(401, "Unauthorized", nil))
	case malformed != nil:
		n.refuse(w, 400, failure(400, "Bad Request: "+malformed.Error(), nil))
	case method == "getMe":
		succeed(w, object{"first_name": "Club", "username": "club_bot"})
	case method == "getUpdates":
		n.getUpdates(w, r, call)
	case chat == nil:
		answer(w, 400, failure(400, "Bad Request: chat not found", nil))
	case chat.blocked:
		answer(w, 403, failure(403, "Forbidden: bot was blocked by the user", nil))
	case chat.movedTo != 0:
		answer(w, 400, failure(400, "Bad Request: group chat was upgraded to a supergroup chat", object{"migrate_to_chat_id": chat.movedTo}))
	case method == "sendMessage":
		n.sendMessage(w, chat, call)
	case method == "deleteMessage":
		chat.deleteMessage(w, call.Message)
	default:
		n.refuse(w, 404, failure(404, "Not Found", nil))
	}
}

func (n *Network) getUpdates(w http.ResponseWriter, r *http.Request, call botCall) {
	t := &n.telegram
	if t.polling {
		n.refuse(w, 409, failure(409, "Conflict: terminated by other getUpdates request", nil))
		return
	}
	t.polling = true
	defer func() { t.polling = false }()
	for timeout, over := time.After(time.Duration(call.Timeout)*time.Second), false; ; {
		t.updates = slices.DeleteFunc(t.updates, func(u object) bool { return u["update_id"].(int64) < call.Offset })
		if len(t.updates) > 0 || over {
			succeed(w, append([]object{}, t.updates...))
			return
		}
		n.mu.Unlock()
		select {
		case <-t.arrived:
		case <-timeout:
			over = true
		case <-r.Context().Done():
			over = true
		}
		n.mu.Lock()
	}
}

func (n *Network) sendMessage(w http.ResponseWriter, chat *Chat, call botCall) {
	pace := time.Second
	if chat.id < 0 {
		pace = 3 * time.Second
	}
	switch {
	case time.Since(chat.lastAt) < pace:
		n.refuse(w, 429, failure(429, "Too Many Requests: retry after 5", object{"retry_after": 5}))
	case call.Text == "" || len([]rune(call.Text)) > 4096:
		n.refuse(w, 400, failure(400, "Bad Request: message is too long", nil))
	case call.ParseMode == "HTML" && xml.Unmarshal([]byte("<p>"+call.Text+"</p>"), new(string)) != nil:
		n.refuse(w, 400, failure(400, "Bad Request: can't parse entities", nil))
	default:
		n.telegram.lastMessage++
		chat.lastAt = time.Now()
		chat.messages = append(chat.messages, message{n.telegram.lastMessage, call.Text, chat.lastAt})
		succeed(w, object{"message_id": n.telegram.lastMessage})
	}
}

func (c *Chat) deleteMessage(w http.ResponseWriter, id int64) {
	i := slices.IndexFunc(c.messages, func(m message) bool { return m.id == id && time.Since(m.at) < 48*time.Hour })
	if i < 0 {
		answer(w, 400, failure(400, "Bad Request: message can't be deleted", nil))
		return
	}
	c.messages = slices.Delete(c.messages, i, i+1)
	succeed(w, true)
}
