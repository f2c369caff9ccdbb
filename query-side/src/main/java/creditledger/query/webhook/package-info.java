@NullMarked
package creditledger.query.webhook;

import org.jspecify.annotations.NullMarked;
