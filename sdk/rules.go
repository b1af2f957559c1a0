package vane

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/vane/vane/sdk/policy/rules"
)

// causeOf names what kept a rule from being worked out: the missing value, overflow or division_by_zero.
func causeOf(e Entry) string {
	switch {
	case e.Rule == 0:
	case e.Reason == ReasonMissingValue:
		return rules.Detail(e.Detail).Variable()
	case e.Reason == ReasonBadArithmetic:
		return rules.Detail(e.Detail).Arithmetic()
	}
	return ""
}

// by says who or which rule caused an entry.
func (e Entry) by() string {
	if e.Rule != 0 {
		return fmt.Sprint("rule ", e.Rule)
	}
	return e.Actor
}

// describeRuleStop says why a rule was skipped or refused.
func (e Entry) describeRuleStop() string {
	why := e.Reason.Meaning()
	switch e.Reason {
	case ReasonConditionFalse:
		why = "its condition was false"
	case ReasonMissingValue:
		why = e.Cause + " was not known"
	case ReasonBadArithmetic:
		why = strings.ReplaceAll(e.Cause, "_", " ")
	case ReasonTooLate:
		why = "its time had passed"
	}
	return fmt.Sprintf("%s %s: %s", e.Kind, e.by(), why)
}

// rulesIn lists the rules whose bits are set.
func rulesIn(acted *big.Int) (numbers []int) {
	for number := range acted.BitLen() {
		if acted.Bit(number) == 1 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
