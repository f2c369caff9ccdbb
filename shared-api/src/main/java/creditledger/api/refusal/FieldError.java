package creditledger.api.refusal;

/** What is wrong with one field, parameter or header. */
public record FieldError(String field, String message) {}
