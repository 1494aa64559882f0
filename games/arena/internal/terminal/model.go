package terminal

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/playhall/playhall/games/arena/internal/predict"
	"github.com/playhall/playhall/games/arena/internal/sim"
)

const (
	// drawEvery is the time that a bullet takes over one cell.
	drawEvery = time.Second * sim.FlightSteps / sim.StepsPerSecond
	newsLife  = 5 * time.Second
	maxNews   = 16
	// quitWindow is the time for the second Q. One is too near W and A to trust.
	quitWindow = 2 * time.Second
)

type drawMsg struct{}

type model struct {
	scene
	began  time.Time
	client *predict.Client
	link   connectedMsg
	// quitUntil is the time before which a Q quits.
	quitUntil time.Duration
	failure   error
	// drawn is kept, as Bubble Tea asks for the view after every message.
	drawn  string
	canvas canvas
}

func newModel(title string) *model {
	return &model{
		began: time.Now(),
		scene: scene{
			title: sim.CleanName(title), columns: usualSize.Width, rows: usualSize.Height,
			focus: sim.Cell{X: sim.Width / 2, Y: sim.Height / 2},
		},
	}
}

func (m *model) Init() tea.Cmd { return nextDraw() }

func nextDraw() tea.Cmd { return tea.Every(drawEvery, func(time.Time) tea.Msg { return drawMsg{} }) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.now = time.Since(m.began)
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return m, m.press(msg)
	case drawMsg:
		m.redraw()
		return m, nextDraw()
	case tea.WindowSizeMsg:
		m.columns, m.rows = msg.Width, msg.Height
		m.redraw()
	case tea.ColorProfileMsg:
		m.plain = msg.Profile <= colorprofile.ASCII
	case connectedMsg:
		m.link, m.client = msg, predict.New()
	case frameMsg:
		m.receive(msg)
	case lostMsg:
		m.client = nil
	case refusedMsg:
		m.failure = msg.error
		return m, tea.Quit
	}
	return m, nil
}

func (m *model) receive(frame []byte) {
	if m.client == nil {
		return
	}
	if m.client.Receive(frame, m.now) != nil {
		m.client = nil
		m.link.hangUp()
		return
	}
	m.send(m.client.Ping(m.now))
}

func (m *model) send(input []byte) bool {
	if input == nil {
		return false
	}
	select {
	case m.link.outbox <- input:
	default:
	}
	return true
}

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	key := position(msg)
	switch action := actions[key]; {
	case key == 'c' && msg.Mod.Contains(tea.ModCtrl), key == 'q' && m.now < m.quitUntil:
		return tea.Quit
	case key == 'q':
		m.quitUntil = m.now + quitWindow
	case key == 'v':
		m.square = !m.square
	case key == tea.KeyTab:
		m.showScores = !m.showScores
	case action == sim.Idle || m.client == nil || !m.send(m.client.Press(action, m.now)):
		return nil
	}
	m.redraw()
	return nil
}

func (m *model) redraw() {
	m.live, m.quitting = false, m.now < m.quitUntil
	if m.client != nil {
		if view, ok := m.client.View(m.now); ok {
			m.view, m.live = view, true
			m.follow()
			m.addKills(view.News)
		}
	}
	m.news = slices.DeleteFunc(m.news, func(n datedNews) bool { return m.now-n.at > newsLife })
	m.drawn = m.draw(&m.canvas)
}

// follow keeps the camera on the player or, for a watcher, on the leader.
func (m *model) follow() {
	w := m.view.World
	var followed *predict.FighterPose
	for i := range m.view.Fighters {
		pose := &m.view.Fighters[i]
		watching := !w.Present(m.view.Seat) && w.Present(pose.Seat)
		if pose.Seat == m.view.Seat || watching && w.Rank(pose.Seat) == 1 && followed == nil {
			followed = pose
		}
	}
	if followed != nil {
		m.focus = nearestCell(followed.At)
	}
}

func (m *model) addKills(news []predict.News) {
	for _, item := range news {
		if !item.Fatal {
			continue
		}
		if item.Victim == m.view.Seat {
			// The player was drawn ahead of where the server had them.
			item.At, m.killer = m.focus, item.ShooterName
		}
		m.news = append(m.news[max(len(m.news)+1-maxNews, 0):], datedNews{News: item, at: m.now})
	}
}

func (m *model) View() tea.View {
	view := tea.NewView(m.drawn)
	view.AltScreen = true
	return view
}
