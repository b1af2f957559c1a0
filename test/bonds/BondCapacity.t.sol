// SPDX-License-Identifier: MIT
pragma solidity 0.8.30;

import {Side, Unauthorized} from "../../contracts/Types.sol";
import {BondErrors, MAX_OPEN_ACTIONS, Terms, Verdict} from "../../contracts/bonds/BondTypes.sol";
import {ActionView} from "../../contracts/bonds/BondViews.sol";
import {BondsFixture} from "./BondsFixture.sol";

contract BondCapacityTest is BondsFixture {
    function test_aSecondActionThatDoesNotFitChangesNothing() public {
        declare(40 * one);
        bytes memory before = abi.encode(bond());
        expect(BondErrors.InsufficientBondCapacity.selector, 54 * one, 52 * one);
        declare(45 * one);
        assertEq(abi.encode(bond()), before);
    }

    function test_aHoldIsRoundedUp() public {
        declare(1);
        assertEq(bond().held, 2);
    }

    function test_quickCyclesReturnTheHeldTotalToZero() public {
        for (uint256 i = 1; i <= 12; ++i) {
            uint256 id = declare(i * 6_900_001);
            vote(ANN, id, Verdict.Success);
            endReview(id);
            bonds.settle(id);
            assertEq(bond().held, 0);
        }
    }

    function test_capacityComesBackWithoutASweep() public {
        endReview(declare(80 * one));
        assertEq(bonds.getBond(bondId).free, 100 * one);
        declare(80 * one);
        assertEq(bond().held, 96 * one);
    }

    function test_zeroAndEnormousExposuresAreRefused() public {
        expect(BondErrors.InvalidExposure.selector, uint256(0));
        declare(0);
        expect(BondErrors.InvalidExposure.selector, type(uint256).max);
        declare(type(uint256).max);
    }

    function test_anActionTypeHasOneTo128Bytes() public {
        vm.startPrank(OPERATOR);
        vm.expectRevert(BondErrors.InvalidActionType.selector);
        bonds.declare(bondId, "", 0, 1);
        vm.expectRevert(BondErrors.InvalidActionType.selector);
        bonds.declare(bondId, string(new bytes(129)), 0, 1);
    }

    function test_anExpiredBondRecordsNoActionUntilItIsRenewed() public {
        skipTo(bond().expiresAt);
        expect(BondErrors.BondExpired.selector, bondId, block.timestamp);
        declare(1);
        assertEq(bonds.getTerms(termsId).actionCount, 0);
        lock(0);
        declare(1);
        assertEq(bond().locks, 1);
    }

    function test_ofFiftyActionsOnlyThe41ThatFitAreTaken() public {
        uint256 taken;
        for (uint256 i; i < 50; ++i) {
            skipTo(block.timestamp + 6);
            vm.prank(OPERATOR);
            try bonds.declare(bondId, "report", 0, 2 * one) {
                ++taken;
            } catch {}
        }
        assertEq(taken, 41);
    }

    function test_tenActionsFitInASlidingMinute() public {
        uint256 retryAt = bonds.getAction(declare(1)).action.openedAt + 60;
        skipTo(retryAt - 1);
        for (uint256 i; i < 9; ++i) {
            declare(1);
        }
        expect(BondErrors.RateLimitExceeded.selector, retryAt);
        declare(1);
        skipTo(retryAt);
        declare(1);
        expect(BondErrors.RateLimitExceeded.selector, retryAt + 59);
        declare(1);
    }

    function test_aFullOpenListRefusesMoreAndStillUnlocks() public {
        vm.pauseGasMetering();
        for (uint256 i; i < MAX_OPEN_ACTIONS; ++i) {
            skipTo(block.timestamp + 6);
            declare(1);
        }
        expect(BondErrors.TooManyOpenActions.selector, MAX_OPEN_ACTIONS);
        declare(1);
        endReview(MAX_OPEN_ACTIONS);
        assertEq(unlock(), 100 * one);
    }

    function test_theTierCapAppliesToTheTotal() public {
        vm.expectRevert(abi.encodeWithSelector(BondErrors.TierBondCapExceeded.selector, 1, 100 * one, 100 * one + 1));
        lock(1);
    }

    function test_nobodyUsesOrUnlocksAnothersBond() public {
        join(STRANGER, one);
        bytes memory mismatch = abi.encodeWithSelector(BondErrors.BondIdentityMismatch.selector, bondId, OPERATOR);
        vm.startPrank(STRANGER);
        vm.expectRevert(mismatch);
        bonds.declare(bondId, "report", 0, 1);
        vm.expectRevert(mismatch);
        bonds.unlock(bondId);
        expect(Unauthorized.selector, STRANGER);
        bonds.holdPosition(bondId, OPERATOR, 1, 1, Side.Up, block.timestamp);
    }

    function test_onlyTheOwnerOfAGenuineAgentPublishesAndAdmits() public {
        expect(BondErrors.NotOwner.selector, address(this));
        bonds.publish(address(agent), usualTerms());
        expect(BondErrors.NotAnAgent.selector, implementation);
        bonds.publish(implementation, usualTerms());
        expect(BondErrors.NotOwner.selector, address(this));
        bonds.admit(termsId, STRANGER, "");
    }

    function test_neitherPartyIsAResolver() public {
        Terms memory terms = usualTerms();
        terms.resolvers[1] = OWNER;
        refuse(terms, "resolvers");
        vm.startPrank(OWNER);
        expect(BondErrors.NotIndependent.selector, ANN);
        bonds.admit(termsId, ANN, "");
        expect(BondErrors.NotIndependent.selector, OWNER);
        bonds.admit(termsId, OWNER, "");
    }

    function test_termsThatCouldNotWorkAreRefused() public {
        Terms memory terms = usualTerms();
        terms.resolvers[1] = ANN;
        refuse(terms, "resolvers");
        terms.resolvers = new address[](1);
        terms.resolvers[0] = ANN;
        refuse(terms, "resolvers");
        terms = usualTerms();
        terms.reviewPeriod = 31 days;
        refuse(terms, "review_period");
        terms = usualTerms();
        terms.tiers[2].resolvers = 4;
        refuse(terms, "tiers");
    }

    function test_newTermsCannotReachAnOldBond() public {
        uint256 id = declare(1000);
        Terms memory terms = usualTerms();
        terms.resolvers[0] = STRANGER;
        vm.prank(OWNER);
        uint256 newer = bonds.publish(address(agent), terms);
        expect(BondErrors.NotResolver.selector, STRANGER);
        vote(STRANGER, id, Verdict.Malicious);
        expect(BondErrors.TermsReplaced.selector, termsId, newer);
        declare(1);
        vote(ANN, id, Verdict.Success);
        endReview(id);
        assertEq(unlock(), 100 * one);
    }

    function test_actionsAreListedNewestFirstInPages() public {
        for (uint256 i = 1; i <= 5; ++i) {
            declare(i);
        }
        ActionView[] memory page = bonds.actionsUnder(termsId, 3, 10);
        assertEq(page.length, 2);
        assertEq(page[0].action.exposure, 2);
        assertEq(page[1].operator, OPERATOR);
        assertEq(bonds.actionsUnder(termsId, 9, 10).length, 0);
        assertEq(bonds.openActions(bondId).length, 5);
    }

    function refuse(Terms memory terms, string memory field) private {
        vm.expectRevert(abi.encodeWithSelector(BondErrors.BadTerms.selector, field));
        vm.prank(OWNER);
        bonds.publish(address(agent), terms);
    }
}
