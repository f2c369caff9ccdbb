package creditledger.command.lane;

import creditledger.api.command.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The jobs that one request has for one account. They are admitted together, and given up together. */
final class Submission {
    private final String account;
    private final List<Job> jobs = new ArrayList<>(1);
    private volatile boolean abandoned;

    Submission(String account) {
        this.account = account;
    }

    void add(Task task, Consumer<Decision> reply) {
        jobs.add(new Job(this, task, reply));
    }

    String account() {
        return account;
    }

    List<Job> jobs() {
        return jobs;
    }

    boolean endsWith(Job job) {
        return jobs.get(jobs.size() - 1).equals(job);
    }

    /** No job that has not started will run, so a later one never overtakes one that the caller will retry. */
    void abandon() {
        abandoned = true;
    }

    boolean abandoned() {
        return abandoned;
    }
}
