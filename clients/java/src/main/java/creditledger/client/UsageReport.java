package creditledger.client;

import creditledger.client.model.UsageCloudEvent;
import creditledger.client.model.UsageResult;
import creditledger.client.model.UsageResults;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What became of usage events.
 *
 * @param results one for each event, in order
 */
public record UsageReport(List<UsageResult> results, List<Rejection> rejected) {
    private static final int MOST_EVENTS = 1_000;
    private static final int MOST_BYTES = 4_000_000;

    /** An event that billed nothing, and will not if it is sent again as it is. */
    public record Rejection(UsageCloudEvent event, String code, String detail) {}

    static UsageReport send(Transport transport, List<UsageCloudEvent> events) {
        List<UsageResult> results = new ArrayList<>();
        while (results.size() < events.size()) {
            Call call = Call.post("/v1/usage-events", firstChunkOf(events.subList(results.size(), events.size())));
            results.addAll(transport
                    .read(call.repeatableAs("application/cloudevents-batch+json"), UsageResults.class)
                    .getResults());
        }
        return new UsageReport(
                results,
                IntStream.range(0, events.size())
                        .filter(i -> results.get(i).getStatus().equals("rejected"))
                        .mapToObj(i -> new Rejection(
                                events.get(i),
                                results.get(i).getCode(),
                                results.get(i).getDetail()))
                        .toList());
    }

    private static List<UsageCloudEvent> firstChunkOf(List<UsageCloudEvent> events) {
        int count = 0;
        for (int size = 0; count < Math.min(MOST_EVENTS, events.size()); count++) {
            size += Transport.JSON.writeValueAsBytes(events.get(count)).length;
            if (count > 0 && size > MOST_BYTES) {
                break;
            }
        }
        return events.subList(0, count);
    }
}
