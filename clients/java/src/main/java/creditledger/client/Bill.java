package creditledger.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import creditledger.client.model.CaptureBody;
import creditledger.client.model.ChargeBody;
import creditledger.client.model.UsageCloudEvent;
import creditledger.client.model.UsageData;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that it takes to bill finished work. It bills once however often it is sent, and its JSON is that of every client.
 *
 * @param amount what is left to bill after all parts, or null for all that is still held
 * @param held what was last known to be held, after all parts
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Bill(
        String account,
        String operationId,
        String idempotencyKey,
        @Nullable Long amount,
        long held,
        List<Part> unansweredParts,
        @Nullable Map<String, String> labels,
        @Nullable String reason,
        @Nullable Map<String, String> metadata) {

    /** A partial capture that was sent, and got no answer. */
    public record Part(long amount, String idempotencyKey) {}

    public static Bill fromJson(String json) {
        return Transport.JSON.readValue(json, Bill.class);
    }

    public String toJson() {
        return Transport.JSON.writeValueAsString(this);
    }

    /**
     * The work is done, so it is billed even over the hold or after it. The id alone keeps that to once, so the capture
     * names no hold: it may end that of a later attempt, whose work is then not billed again.
     */
    Optional<Written> send(Transport transport) {
        Account keyed = new Account(transport, account, idempotencyKey);
        long refused = unansweredParts.stream()
                .filter(part -> !isTaken(keyed, part))
                .mapToLong(Part::amount)
                .sum();
        Long left = amount == null ? null : amount + refused;
        try {
            return Optional.of(keyed.capture(
                    operationId,
                    new CaptureBody()
                            .amount(left)
                            .overage(CaptureBody.OverageEnum.UP_TO_AVAILABLE)
                            .reason(reason)
                            .metadata(metadata)));
        } catch (LedgerException.Refused refusal) {
            return switch (refusal.code()) {
                case "reservation_captured" -> Optional.empty();
                case "reservation_expired" -> chargeLate(transport, left, requireNonNullElse(left, held + refused));
                default -> throw refusal;
            };
        }
    }

    private boolean isTaken(Account holder, Part part) {
        try {
            holder.withKey(part.idempotencyKey())
                    .capture(
                            operationId, new CaptureBody().amount(part.amount())._final(false));
            return true;
        } catch (LedgerException.Refused refusal) {
            if (refusal.problem().getStatus() != 409) {
                throw refusal;
            }
            return false;
        }
    }

    private Optional<Written> chargeLate(Transport transport, @Nullable Long stated, long cost) {
        ChargeBody charge = new ChargeBody()
                .operationId(operationId)
                .amount(cost)
                .overage(ChargeBody.OverageEnum.UP_TO_AVAILABLE)
                .labels(labels)
                .reason(reason)
                .metadata(metadata);
        try {
            return cost == 0
                    ? Optional.empty()
                    : Optional.of(new Account(transport, account, idempotencyKey).charge(charge));
        } catch (LedgerException.Refused refusal) {
            if (!refusal.code().equals("operation_exists")) {
                throw refusal;
            }
            complete(transport, stated);
            return Optional.empty();
        }
    }

    /** A part or another attempt has used the id. A completion bills the rest after a part, and nothing after a whole. */
    private void complete(Transport transport, @Nullable Long stated) {
        UsageCloudEvent event = new UsageCloudEvent()
                .specversion(UsageCloudEvent.SpecversionEnum._1_0)
                .source("/client")
                .id(idempotencyKey)
                .type(UsageCloudEvent.TypeEnum.USAGE_COMPLETED)
                .subject(account)
                .data(new UsageData().operationId(operationId).amount(stated));
        List<UsageReport.Rejection> rejected =
                UsageReport.send(transport, List.of(event)).rejected();
        if (!rejected.isEmpty()) {
            throw new LedgerException(
                    "The completion was rejected: " + rejected.get(0).detail(), null);
        }
    }
}
