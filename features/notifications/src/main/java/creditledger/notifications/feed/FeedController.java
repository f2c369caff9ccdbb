package creditledger.notifications.feed;

import creditledger.api.access.Caller;
import creditledger.api.access.Scope;
import creditledger.api.entry.EntryView;
import creditledger.api.refusal.Refusal;
import creditledger.api.refusal.RefusedException;
import creditledger.query.freshness.Answer;
import creditledger.query.freshness.LongPolls;
import creditledger.query.freshness.ResponseBudget;
import creditledger.store.Feed;
import creditledger.store.FeedItem;
import creditledger.store.FeedPosition;
import creditledger.store.ReadBudget;
import creditledger.web.Page;
import creditledger.web.Paging;
import creditledger.web.Requires;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Requires(Scope.READ)
@Tag(name = "Events")
class FeedController {
    private static final String LIST = "events";
    private static final String NOW = "now";

    private static final Pattern PLACE = Pattern.compile("(\\d{1,18}) ([0-9a-f]{64})");

    private final Feed feed;
    private final LongPolls polls;
    private final ResponseBudget budget;

    FeedController(Feed feed, LongPolls polls, ResponseBudget budget) {
        this.budget = budget;
        this.feed = feed;
        this.polls = polls;
    }

    @GetMapping("/v1/events")
    @Operation(
            summary = "List the entries of all accounts in commit order",
            description =
                    "`cursor=now` starts at the end. `wait` is how many seconds to wait if there is no entry yet.")
    CompletableFuture<Page<EntryView>> listEvents(
            Caller caller,
            @RequestParam @Nullable String cursor,
            @RequestParam(defaultValue = Paging.DEFAULT_LIMIT) int limit,
            @RequestParam(defaultValue = "0") int wait,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (wait < 0 || wait > LongPolls.MAX_WAIT_SECONDS) {
            throw RefusedException.invalid("wait", "must be from 0 to " + LongPolls.MAX_WAIT_SECONDS);
        }
        Paging paging = new Paging(LIST, cursor, limit);
        FeedPosition place = NOW.equals(cursor)
                ? feed.end()
                : paging.lastKey(FeedController::placeIn).orElse(FeedPosition.START);
        ReadBudget.Share share = budget.open(request);
        Page<EntryView> page = Answer.fresh(pageAfter(place, limit, share)).dated(response);
        return wait == 0 || !page.data().isEmpty()
                ? CompletableFuture.completedFuture(page)
                : polls.awaitFeed(caller, place, wait)
                        .thenApply(moved -> moved ? pageAfter(place, limit, share) : page);
    }

    static String cursorAt(FeedPosition place) {
        return new Paging(LIST, null, 1).cursorAfter(place.position() + " " + place.hash());
    }

    private Page<EntryView> pageAfter(FeedPosition place, int limit, ReadBudget.Share share) {
        try {
            List<FeedItem> items =
                    share.read(bytes -> feed.after(place, limit, bytes)).items();
            FeedPosition last =
                    items.isEmpty() ? place : items.get(items.size() - 1).place();
            return new Page<>(
                    items.stream()
                            .map(item -> EntryView.of(item.stored().entry()))
                            .toList(),
                    cursorAt(last));
        } catch (Feed.Diverged e) {
            throw new RefusedException(
                    Refusal.CURSOR_DIVERGED,
                    "The database was restored to an earlier point, or the cursor is from another ledger. "
                            + "Entries that you have read may be gone: read again from the start, with no cursor");
        }
    }

    private static FeedPosition placeIn(String key) {
        Matcher place = PLACE.matcher(key);
        if (!place.matches()) {
            throw new IllegalArgumentException(key);
        }
        return new FeedPosition(Long.parseLong(place.group(1)), place.group(2));
    }
}
