package creditledger.command.imports;

import static java.util.Objects.requireNonNullElse;

import creditledger.api.access.Caller;
import creditledger.api.command.Gate;
import creditledger.api.refusal.RefusedException;
import creditledger.api.value.Limits;
import creditledger.store.EntryReader;
import creditledger.web.Bodies;
import creditledger.web.Parameters;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Reporting")
class ImportController {
    /** An amount has at most 16 digits. */
    private static final int MOST_DECIMALS = 15;

    private final EntryReader store;
    private final Importer importer;
    private final Gate gate;

    ImportController(EntryReader store, Importer importer, Gate gate) {
        this.store = store;
        this.importer = importer;
        this.gate = gate;
    }

    /** The stream is claimed first, because reading a parameter would consume a body that curl labelled as a form. */
    @PostMapping("/v1/imports")
    @Operation(summary = "Check a CSV file of balances, then grant them")
    @RequestBody(required = true, content = @Content(mediaType = "text/csv", schema = @Schema(type = "string")))
    ImportResult importGrants(
            InputStream claimed,
            @RequestParam(name = "dry_run") @Schema(type = "boolean") @Nullable String dryRun,
            @RequestParam(name = "ignore_columns") @Nullable Set<String> ignoreColumns,
            @RequestParam(defaultValue = "0") int decimals,
            @RequestParam(name = "time_zone") @Nullable String timeZone,
            Caller caller,
            HttpServletRequest request)
            throws IOException {
        boolean onlyCheck = isDryRun(dryRun);
        if (decimals < 0 || decimals > MOST_DECIMALS) {
            throw RefusedException.invalid("decimals", "must be from 0 to " + MOST_DECIMALS);
        }
        var options =
                new RowReader.Options(decimals, timeZone == null ? null : Parameters.zone(timeZone), caller.name());
        Faults faults = new Faults();
        Sheet sheet = Sheet.read(
                Bodies.read(request, Limits.IMPORT_BYTES), requireNonNullElse(ignoreColumns, Set.of()), faults);
        List<Row> rows = new RowReader(sheet, options, faults).read();
        Review review = new Review(store, importer::grantsWithCredit, faults);
        List<Row> fresh = review.of(rows);
        faults.refuseIfAny();
        Row.inBatches(rows).forEach(this::refuseThoseOfOtherCells);
        List<Row> granted = onlyCheck ? fresh : importer.grant(fresh);
        return ImportResult.of(
                granted, rows.size() - granted.size(), sheet.lines().size() - rows.size(), review.newAccounts());
    }

    private void refuseThoseOfOtherCells(List<Row> rows) {
        gate.refusalsIfSent(rows.stream().map(Row::grant).toList()).values().stream()
                .findFirst()
                .ifPresent(problem -> {
                    throw new RefusedException(problem);
                });
    }

    /** Spring would read a bare {@code ?dry_run} as absent, and the file would be granted. */
    private static boolean isDryRun(@Nullable String value) {
        if (value != null && !value.equals("true") && !value.equals("false")) {
            throw RefusedException.invalid("dry_run", "must be true or false");
        }
        return "true".equals(value);
    }
}
