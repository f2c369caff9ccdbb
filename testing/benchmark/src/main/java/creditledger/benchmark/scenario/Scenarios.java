package creditledger.benchmark.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every scenario by name, in the order they run: those that grow or restart the ledger come late. */
public final class Scenarios {
    public static final List<String> DEFAULT = List.of("spread", "hot", "batches", "steady", "size");

    private Scenarios() {}

    public static Map<String, Scenario> all() {
        Map<String, Scenario> all = new LinkedHashMap<>();
        all.put("spread", new Spread());
        all.put("hot", new Hot());
        all.put("slow-disk", new SlowDisk());
        all.put("steady", new Steady());
        all.put("batches", new Batches());
        all.put("usage-events", new UsageEvents());
        all.put("webhooks", new WebhookDelivery());
        all.put("fresh-reads", new FreshReads());
        all.put("flood", new Flood());
        all.put("overload", new Overload());
        all.put("large-accounts", new LargeAccounts());
        all.put("teams", new Teams());
        all.put("console", new ConsolePages());
        all.put("reconcile", MaintenanceJobs.RECONCILE);
        all.put("rebuild", MaintenanceJobs.REBUILD);
        all.put("cold-start", new ColdStart());
        all.put("size", new Size());
        all.put("large-ledger", new LargeLedger());
        all.put("reporting", new Reporting());
        all.put("usage", new UsageReads());
        all.put("ageing", new Ageing());
        all.put("footprint", new Footprint());
        all.put("endpoints", new Endpoints());
        all.put("renewals", new Renewals());
        all.put("sandbox", new SandboxYears());
        all.put("earlier-build", new EarlierBuild());
        return all;
    }
}
