@NullMarked
package creditledger.query.grant;

import org.jspecify.annotations.NullMarked;
