@NullMarked
package creditledger.query.view;

import org.jspecify.annotations.NullMarked;
