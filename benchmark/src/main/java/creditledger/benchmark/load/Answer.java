package creditledger.benchmark.load;

/** An HTTP response. The body has one character per byte, which is enough to search it and costs only a copy. */
public record Answer(int status, String body, boolean closesConnection) {}
