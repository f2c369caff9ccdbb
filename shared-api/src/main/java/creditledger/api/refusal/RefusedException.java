package creditledger.api.refusal;

/** Ends a request before it reaches an account. The rules themselves return their refusals as values. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public RefusedException(Problem problem) {
        super(problem.code().code(), null, false, false);
        this.problem = problem;
    }

    public RefusedException(Refusal code, String detail) {
        this(Problem.of(code, detail));
    }

    public static RefusedException invalid(String field, String message) {
        return new RefusedException(Problem.invalid(field, message));
    }

    public Problem problem() {
        return problem;
    }
}
