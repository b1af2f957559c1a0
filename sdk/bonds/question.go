package bonds

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	bondbindings "github.com/vane/vane/bindings/bonds"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/rpc"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/remedy"
)

const maxQuestion = 500

// Answer is a side of a question.
type Answer string

// The answers.
const (
	Yes Answer = "yes"
	No  Answer = "no"
)

// answers is in the order of the contract's sides.
var answers = []Answer{Yes, No}

// ParseAnswer reads yes or no.
func ParseAnswer(text string) (Answer, error) {
	answer := Answer(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(answers, answer) {
		return "", badInput(InvalidPositionPayload, "%.50q is not a side: choose yes or no", text)
	}
	return answer, nil
}

// Stage is how far a question has come.
type Stage string

// The stages.
const (
	StageOpen Stage = "open"
	// StageClosed is past the deadline and waiting for the answer.
	StageClosed   Stage = "closed"
	StageResolved Stage = "resolved"
	// StageLapsed was not answered in time, which releases every position.
	StageLapsed Stage = "lapsed"
)

// Question is a yes/no question on which bonded identities take sides.
type Question struct {
	ID      uint64         `json:"question_id"`
	Creator common.Address `json:"creator"`
	// Text is the creator's, and may hold anything.
	Text   string `json:"question"`
	Status Stage  `json:"status"`
	// Positions close at Deadline, and the creator may answer from then until AnswerBy.
	Deadline time.Time `json:"deadline"`
	AnswerBy time.Time `json:"answer_by"`
	Answer   Answer    `json:"answer,omitempty"`
	Yes      Stakes    `json:"yes"`
	No       Stakes    `json:"no"`
	// Settled counts the positions that have been settled, and Paid is what the winners among them got.
	Settled int         `json:"settled"`
	Paid    vane.Amount `json:"paid"`
}

// Stakes is one side of a question.
type Stakes struct {
	Positions int         `json:"positions"`
	Exposure  vane.Amount `json:"exposure"`
}

// Ask posts a question of up to 500 characters, as the owner, a resolver or an identity. The signer alone answers
// it, within the terms' review period of the deadline.
func (g *Gate) Ask(ctx context.Context, text string, deadline time.Time) (*Question, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	if text = strings.TrimSpace(text); text == "" || !utf8.ValidString(text) || utf8.RuneCountInString(text) > maxQuestion {
		return nil, badInput(InvalidQuestion, "%s", messages[InvalidQuestion])
	}
	receipt, err := g.send(ctx, "ask the question", g.questions, codec.Questions().PackAsk(word(g.terms.ID), text, word(max(deadline.Unix(), 0))))
	if err != nil {
		return nil, err
	}
	asked, err := event(receipt, g.questions, codec.Questions().UnpackAskedEvent)
	if err != nil {
		return nil, err
	}
	question, err := g.Question(ctx, asked.QuestionId.Uint64())
	return question, unreadableResult(receipt, err)
}

// Take takes a side against the signer's bond. A loser forfeits 5% of the hold, and the winners share that by
// exposure. It trusts the question's creator to answer truly.
func (g *Gate) Take(ctx context.Context, questionID uint64, side Answer, exposure vane.Amount) (*Action, error) {
	if err := needPresent(g.deployment); err != nil {
		return nil, err
	}
	n, err := g.exposure(exposure)
	if err != nil {
		return nil, err
	}
	index, err := g.side(ctx, questionID, side)
	if err != nil {
		return nil, err
	}
	receipt, err := g.send(ctx, "take the position", g.questions, codec.Questions().PackTake(word(questionID), index, n))
	if err != nil {
		return nil, err
	}
	return g.opened(ctx, receipt)
}

// Resolve answers the signer's question and settles it. If settling fails part way, [Gate.Settle] goes on with it.
func (g *Gate) Resolve(ctx context.Context, questionID uint64, answer Answer) (*Question, error) {
	index, err := g.side(ctx, questionID, answer)
	if err != nil {
		return nil, err
	}
	resolve := codec.Questions().PackResolve(word(questionID), index)
	if _, err := g.client.Send(ctx, vane.Call{Purpose: "answer the question", To: &g.questions, Data: resolve, Once: true}); err != nil {
		return nil, g.Explain(err)
	}
	question, err := g.Settle(ctx, questionID)
	if err != nil {
		return nil, remedy.SettleQuestion.About(fmt.Sprint(questionID), fmt.Errorf("the question is answered, but not yet paid in full: %w", err))
	}
	return question, nil
}

// Settle goes through the positions of an answered or lapsed question, 50 a transaction, and pays the winners.
// Anyone may.
func (g *Gate) Settle(ctx context.Context, questionID uint64) (*Question, error) {
	for {
		q, err := g.Question(ctx, questionID)
		if err != nil {
			return nil, err
		}
		if decided := q.Status == StageResolved || q.Status == StageLapsed; decided && q.Settled == q.Yes.Positions+q.No.Positions {
			return q, nil
		}
		if _, err := g.send(ctx, "settle the question", g.questions, codec.Questions().PackSettle(word(questionID))); err != nil {
			return nil, err
		}
	}
}

// Question reads one of the agent's questions, under any of its terms.
func (g *Gate) Question(ctx context.Context, id uint64) (*Question, error) {
	b := new(rpc.Batch)
	head := b.Head()
	raw := rpc.View(b, g.questions, codec.Questions().PackGetQuestion(word(id)), codec.Questions().UnpackGetQuestion)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	if _, ours := g.termsByID(uint64(raw.Value.TermsId)); !ours {
		return nil, refusal(MarketNotFound, "questionId", id)
	}
	return new(g.questionOf(id, &raw.Value, head.Value.Time)), nil
}

// Questions lists a page of the questions under the gate's terms, newest first.
func (g *Gate) Questions(ctx context.Context, skip, limit int) ([]Question, error) {
	if err := checkPage(skip, limit); err != nil {
		return nil, err
	}
	b := new(rpc.Batch)
	ids := g.askQuestionIDs(b, skip, limit)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	b = new(rpc.Batch)
	questions := g.askQuestions(b, ids.Value)
	if err := g.read(ctx, b); err != nil {
		return nil, err
	}
	return questions(), nil
}

// side checks that a question is this agent's, and encodes an answer.
func (g *Gate) side(ctx context.Context, questionID uint64, answer Answer) (uint8, error) {
	answer, err := ParseAnswer(string(answer))
	if err != nil {
		return 0, err
	}
	_, err = g.Question(ctx, questionID)
	return uint8(slices.Index(answers, answer)), err
}

func (g *Gate) askQuestionIDs(b *rpc.Batch, skip, limit int) *rpc.Answer[[]uint32] {
	return rpc.View(b, g.questions, codec.Questions().PackQuestionsUnder(word(g.terms.ID), word(skip), word(limit)), codec.Questions().UnpackQuestionsUnder)
}

func (g *Gate) askQuestions(b *rpc.Batch, ids []uint32) func() []Question {
	head := b.Head()
	raws := viewEach(b, g.questions, ids, codec.Questions().PackGetQuestion, codec.Questions().UnpackGetQuestion)
	return func() []Question {
		questions := make([]Question, len(ids))
		for i, raw := range raws {
			questions[i] = g.questionOf(uint64(ids[i]), &raw.Value, head.Value.Time)
		}
		return questions
	}
}

func (g *Gate) questionOf(id uint64, raw *bondbindings.Question, now time.Time) Question {
	q := Question{
		ID: id, Creator: raw.Creator, Text: raw.Text, Deadline: moment(raw.Deadline), AnswerBy: moment(raw.AnswerBy),
		Yes: Stakes{int(raw.Positions[0]), g.cash(raw.Exposure[0])}, No: Stakes{int(raw.Positions[1]), g.cash(raw.Exposure[1])},
		Settled: int(raw.Settled), Paid: g.cash(raw.Paid),
	}
	switch {
	case raw.Answered:
		q.Status, q.Answer = StageResolved, answers[raw.Answer]
	case now.Before(q.Deadline):
		q.Status = StageOpen
	case now.Before(q.AnswerBy):
		q.Status = StageClosed
	default:
		q.Status = StageLapsed
	}
	return q
}
