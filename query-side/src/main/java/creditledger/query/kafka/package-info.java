@NullMarked
package creditledger.query.kafka;

import org.jspecify.annotations.NullMarked;
