package creditledger.query.export;

import creditledger.api.access.Scope;
import creditledger.query.entry.EntryFilter;
import creditledger.query.freshness.Consistency;
import creditledger.web.Callers;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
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

    private final Exports exports;

    ExportController(Exports exports) {
        this.exports = exports;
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
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        send(ExportFormat.CSV, EntryFilter.parse(account, type, operationId, from, to), consistency, request, response);
    }

    @Operation(summary = "Export an account's entries as the JSON that their hashes cover, oldest first")
    @ApiResponse(
            responseCode = "200",
            description = "A line for each entry",
            content = @Content(mediaType = ExportFormat.JSON_LINES_TYPE, schema = @Schema(type = "string")))
    @GetMapping("/v1/accounts/{account}/entries.jsonl")
    void exportEntriesAsJsonLines(
            @PathVariable String account,
            @RequestParam @Nullable String type,
            @RequestParam(name = "operation_id") @Nullable String operationId,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            @RequestParam(defaultValue = "fresh") Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        send(
                ExportFormat.JSON_LINES,
                EntryFilter.parse(account, type, operationId, from, to),
                consistency,
                request,
                response);
    }

    private void send(
            ExportFormat format,
            EntryFilter filter,
            Consistency consistency,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Exports.End end = exports.end(filter.account(), consistency).dated(response);
        response.setHeader(THROUGH_HEADER, Long.toString(end.sequence()));
        Download.Body body =
                out -> format.write(writer -> exports.forEach(filter, end, writer), Callers.of(request), out);
        new Download(filter.account() + "-entries." + format.extension, format.mediaType, body)
                .stream(request, response);
    }
}
