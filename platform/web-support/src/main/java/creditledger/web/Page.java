package creditledger.web;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code nextCursor} is null at the end. */
public record Page<T>(List<T> data, @Nullable String nextCursor) {}
