package creditledger.command.writer;

import static creditledger.api.event.EntryType.DECLINED;
import static creditledger.api.event.EntryType.RELEASED;
import static creditledger.sample.Sample.ACCOUNT;
import static creditledger.sample.Sample.at;
import static creditledger.sample.Sample.authorize;
import static creditledger.sample.Sample.capture;
import static creditledger.sample.Sample.charge;
import static creditledger.sample.Sample.grant;
import static org.assertj.core.api.Assertions.assertThat;

import creditledger.api.command.AuthorizeCredits;
import creditledger.api.command.ChargeCredits;
import creditledger.api.command.Decision;
import creditledger.api.command.ReleaseReservation;
import creditledger.api.entry.Entry;
import creditledger.api.refusal.Refusal;
import creditledger.api.value.OperationStatus;
import creditledger.api.value.Origin;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IdempotencyTest extends OnOneNode {
    @Test
    void aRetryGetsTheFirstEntryWithinABatchAndAfterIt() {
        AuthorizeCredits hold = authorize("job", 10);
        List<Decision> decisions = node.writer.decideAll(List.of(grant("pay", 10), hold, hold, capture("job")));
        Entry first = ((Decision.Recorded) decisions.get(1)).entry();

        assertThat(decisions.get(2)).isEqualTo(new Decision.Replayed(first, OperationStatus.HELD));
        assertThat(node.decide(hold)).isEqualTo(new Decision.Replayed(first, OperationStatus.CAPTURED));
    }

    @Test
    void aReplayedAuthorizeKnowsOfAnExpiryThatIsNotYetRecorded() {
        AuthorizeCredits hold = authorize("job", 10, 60);
        node.writer.decideAll(List.of(grant("pay", 10), hold));
        database.setTime(at(60));

        assertThat(((Decision.Replayed) node.decide(hold)).operationStatus()).isEqualTo(OperationStatus.EXPIRED);
    }

    @Test
    void aDeclinedRequestStaysDeclinedAfterATopUp() {
        ChargeCredits early = charge("job", 5);
        Entry declined = ((Decision.Recorded) node.decide(early)).entry();
        node.record(grant("pay", 10));

        assertThat(node.decide(early)).isEqualTo(new Decision.Replayed(declined, null));
        assertThat(node.head(ACCOUNT).balance().available()).isEqualTo(10);
    }

    @Test
    void aKeyIsScopedToTheAccountAndTheKindOfCommand() {
        Origin key = Origin.of("job", "test");
        node.record(grant("pay", 10));
        node.record(new AuthorizeCredits(ACCOUNT, key, "job", 5, 60));

        assertThat(node.record(new ReleaseReservation(ACCOUNT, key, "job")).type())
                .isEqualTo(RELEASED);
        assertThat(node.record(new AuthorizeCredits("other", key, "job", 5, 60)).type())
                .isEqualTo(DECLINED);
    }

    @Test
    void anotherRequestUnderTheSameKeyIsRefusedButAnotherSenderIsNot() {
        node.record(new ChargeCredits(ACCOUNT, Origin.of("key", "one"), "job", 5));

        assertThat(node.decide(new ChargeCredits(ACCOUNT, Origin.of("key", "two"), "job", 5)))
                .isInstanceOf(Decision.Replayed.class);
        assertThat(node.writer.decideAll(List.of(
                        new ChargeCredits(ACCOUNT, Origin.of("key", "one"), "job", 6),
                        new ChargeCredits(ACCOUNT, new Origin("key", "one", "why", Map.of()), "job", 5))))
                .map(decision -> ((Decision.Refused) decision).code())
                .containsOnly(Refusal.IDEMPOTENCY_KEY_REUSED);
    }
}
