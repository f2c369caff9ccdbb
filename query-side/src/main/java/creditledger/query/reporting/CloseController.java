package creditledger.query.reporting;

import creditledger.api.access.Scope;
import creditledger.query.export.CsvTable;
import creditledger.query.export.CsvTable.Column;
import creditledger.query.export.Download;
import creditledger.query.freshness.Answer;
import creditledger.query.reporting.Close.CloseLine;
import creditledger.web.Parameters;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Reporting")
class CloseController {
    private static final String COMPLETE_HEADER = "Ledger-Complete";
    private static final List<Column<CloseLine>> COLUMNS = List.of(
            new Column<>("account", CloseLine::account),
            new Column<>("category", CloseLine::category),
            new Column<>("unit", CloseLine::unit),
            new Column<>("opening", CloseLine::opening),
            new Column<>("granted", CloseLine::granted),
            new Column<>("consumed", CloseLine::consumed),
            new Column<>("refunded", CloseLine::refunded),
            new Column<>("expired", CloseLine::expired),
            new Column<>("revoked", CloseLine::revoked),
            new Column<>("reissued", CloseLine::reissued),
            new Column<>("closing", CloseLine::closing));

    private final Closes closes;

    CloseController(Closes closes) {
        this.closes = closes;
    }

    @Operation(summary = "Close a period for one account")
    @GetMapping("/v1/accounts/{account}/close")
    Close closeAccount(
            @PathVariable String account,
            @RequestParam @Nullable String month,
            @RequestParam(name = "time_zone") @Nullable String timeZone,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            @RequestParam(defaultValue = "false") boolean provisional,
            HttpServletResponse response) {
        Period period = Period.parse(month, timeZone, from, to);
        return Answer.fresh(closes.ofAccount(Parameters.account(account), period, provisional))
                .dated(response);
    }

    @Operation(summary = "Close a period, in total over all accounts")
    @GetMapping("/v1/close")
    Close closeInTotal(
            @RequestParam @Nullable String month,
            @RequestParam(name = "time_zone") @Nullable String timeZone,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            @RequestParam(defaultValue = "false") boolean provisional,
            HttpServletResponse response) {
        return Answer.fresh(closes.inTotal(Period.parse(month, timeZone, from, to), provisional))
                .dated(response);
    }

    @Operation(summary = "Close a period for every account, as CSV")
    @ApiResponse(
            responseCode = "200",
            description = "A header, then a row for each account, category and unit",
            content = @Content(mediaType = CsvTable.MEDIA_TYPE, schema = @Schema(type = "string")))
    @GetMapping("/v1/close.csv")
    void closeByAccount(
            @RequestParam @Nullable String month,
            @RequestParam(name = "time_zone") @Nullable String timeZone,
            @RequestParam @Nullable Instant from,
            @RequestParam @Nullable Instant to,
            @RequestParam(defaultValue = "false") boolean provisional,
            @RequestParam(defaultValue = "false") boolean spreadsheet,
            HttpServletResponse response)
            throws IOException {
        Period period = Period.parse(month, timeZone, from, to);
        new Download(provisional ? "provisional-close.csv" : "close.csv", CsvTable.MEDIA_TYPE, out -> {
                    CsvTable<CloseLine> table = new CsvTable<>(out, COLUMNS, spreadsheet);
                    Answer<Boolean> complete = Answer.fresh(closes.byAccount(period, provisional, table::write));
                    response.setHeader(COMPLETE_HEADER, complete.dated(response).toString());
                    table.finish();
                })
                .spool(response);
    }
}
