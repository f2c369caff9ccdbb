package creditledger.command.lane;

import java.util.List;

/** An account's oldest waiting jobs, in order, as part of a batch. */
record Share(String account, List<Job> jobs) {}
