package creditledger.query.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.entry.EntryView;
import creditledger.query.entry.EntryFilter;
import creditledger.query.freshness.Consistency;
import creditledger.query.freshness.Goal.Mark;
import creditledger.query.freshness.ResponseBudget;
import creditledger.store.ReadBudget;
import creditledger.web.Callers;
import creditledger.web.LabelParameters;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import creditledger.web.Responses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reporting")
class ExportController {
    private static final String THROUGH_HEADER = "Ledger-Through-Sequence";
    private static final String JSON_LINES = "application/jsonl";
    private static final int MOST_NAME_BYTES = 200;

    private final Exports exports;
    private final ResponseBudget responses;

    ExportController(Exports exports, ResponseBudget responses) {
        this.exports = exports;
        this.responses = responses;
    }

    @Operation(summary = "Export an account's entries as CSV, oldest first")
    @ApiResponse(
            responseCode = "200",
            description = "A header, then a row for each entry",
            content = @Content(mediaType = CsvTable.MEDIA_TYPE, schema = @Schema(type = "string")))
    @GetMapping("/v1/accounts/{account}/entries.csv")
    void exportEntriesAsCsv(
            @PathVariable String account,
            @RequestParam @Nullable String type,
            @RequestParam(name = "operation_id") @Nullable String operationId,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            LabelParameters labels,
            @RequestParam(defaultValue = "false") boolean spreadsheet,
            @RequestParam(name = "time_zone") @Nullable String timeZone,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        var columns = EntryColumns.shownTo(Callers.of(request), timeZone == null ? null : Parameters.zone(timeZone));
        EntryFilter filter =
                EntryFilter.parse(account, type, operationId, from, to).with(labels);
        var entries = open(filter, consistency, request, response);
        new Download(fileNameOf(account) + "-entries.csv", CsvTable.MEDIA_TYPE, out -> {
                    CsvTable<EntryView> table = new CsvTable<>(out, columns, spreadsheet);
                    entries.forEach(table::write);
                    table.finish();
                })
                .stream(request, response);
    }

    @Operation(summary = "Export an account's entries as the JSON that their hashes cover, oldest first")
    @ApiResponse(
            responseCode = "200",
            description = "A line for each entry",
            content = @Content(mediaType = JSON_LINES, schema = @Schema(type = "string", format = "binary")))
    @GetMapping("/v1/accounts/{account}/entries.jsonl")
    void exportEntriesAsJsonLines(
            @PathVariable String account,
            @RequestParam @Nullable String type,
            @RequestParam(name = "operation_id") @Nullable String operationId,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            LabelParameters labels,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        EntryFilter filter =
                EntryFilter.parse(account, type, operationId, from, to).with(labels);
        var entries = open(filter, consistency, request, response);
        Caller caller = Callers.of(request);
        Download.Body lines = out -> entries.forEach(entry -> writeLine(out, Responses.json(caller, entry)));
        new Download(fileNameOf(account) + "-entries.jsonl", JSON_LINES, lines).stream(request, response);
    }

    /** The id without what would make a path or a hidden file of it, and short enough for a name of 255 bytes. */
    private static String fileNameOf(String account) {
        String name = account.replaceAll("^\\.|[/\\\\\"*?<>%]", "_");
        while (name.getBytes(UTF_8).length > MOST_NAME_BYTES) {
            name = name.substring(0, name.offsetByCodePoints(name.length(), -1));
        }
        return name;
    }

    private interface EntrySource {
        void forEach(Consumer<EntryView> writer);
    }

    /** Fixes where the export ends, and refuses it while a status can still be sent if the budget has no room. */
    private EntrySource open(
            EntryFilter filter, Consistency consistency, HttpServletRequest request, HttpServletResponse response) {
        Mark end = exports.end(filter.account(), consistency).dated(response);
        ReadBudget.Share share = responses.open(request);
        share.require(share.sliceBytes());
        response.setHeader(THROUGH_HEADER, Long.toString(end.number()));
        return writer -> exports.forEach(filter, end, share, writer);
    }

    private static void writeLine(OutputStream out, byte[] line) {
        try {
            out.write(line);
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
