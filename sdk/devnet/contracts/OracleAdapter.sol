// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Deployment, Restricted} from "./Deployment.sol";

/// @notice Keeps the closing price that answered each question.
contract OracleAdapter is Restricted {
    struct Answer {
        int128 close;
        bool voided;
        bool given;
    }

    /// @dev The answer log's topic. Its name and exact types are not published.
    bytes32 private constant ANSWER_TOPIC = 0x6a53252ed9a39cc6eb9c31b1e01c20b9e2b5954b06010ba5961a472296de6d5e;

    int64 private _divisor = 1e16;
    uint8 private _decimals = 2;
    bool private _hidesDecimals;
    mapping(uint256 questionId => Answer) private _answers;

    error QuestionNotFinal();

    /// @notice Answers with 18 decimals instead of 2 if `precise`, and drops `PRICE_DECIMALS` if `hidesDecimals`.
    function configure(bool precise, bool hidesDecimals) external only(Deployment.OPERATOR) {
        (_divisor, _decimals) = precise ? (int64(1), 18) : (int64(1e16), 2);
        _hidesDecimals = hidesDecimals;
    }

    /// @notice Records an answer. `close` has 18 decimals.
    function answer(uint256 questionId, int128 close, uint8 outcome, bool voided) external only(Deployment.MODULE) {
        _answers[questionId] = Answer(voided ? int128(0) : close, voided, true);
        bytes memory data = abi.encode(outcome, voided, close / 1e16);
        assembly ("memory-safe") {
            log2(add(data, 32), mload(data), ANSWER_TOPIC, questionId)
        }
    }

    function pullNumericAnswer(uint256 oracleQuestionId) external view returns (int256 numericValue, bool voided) {
        Answer storage stored = _answers[oracleQuestionId];
        if (!stored.given) revert QuestionNotFinal();
        return (stored.close / _divisor, stored.voided);
    }

    // forge-lint: disable-next-line(mixed-case-function)
    function PRICE_DECIMALS() external view returns (uint256) {
        require(!_hidesDecimals);
        return _decimals;
    }
}
