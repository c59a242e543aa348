CREATE TABLE public.accounts (
    key text NOT NULL,
    name text NOT NULL,
    name_key text,
    status text NOT NULL,
    bot integer NOT NULL,
    password_hash text NOT NULL,
    recovery_hash text NOT NULL,
    created_wall bigint NOT NULL
);
CREATE TABLE public.archive (
    game_id text NOT NULL,
    white_key text NOT NULL,
    black_key text NOT NULL,
    white_guest text,
    black_guest text,
    variant text,
    result text NOT NULL,
    listed integer NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.attempts (
    name text NOT NULL,
    count integer NOT NULL,
    until_wall bigint NOT NULL
);
CREATE TABLE public.attendance (
    id text NOT NULL,
    instance_id text NOT NULL,
    sockets integer NOT NULL,
    changed_at bigint NOT NULL
);
CREATE TABLE public.chat_lines (
    id text NOT NULL,
    room text NOT NULL,
    number integer NOT NULL,
    author_key text NOT NULL,
    name text NOT NULL,
    account integer NOT NULL,
    text text NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.finished (
    game_id text NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    creator_key text NOT NULL,
    joiner_key text,
    seq integer NOT NULL,
    status text NOT NULL,
    listed integer NOT NULL,
    deadline bigint,
    created_wall bigint NOT NULL,
    summary text NOT NULL
);
CREATE TABLE public.instances (
    id text NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.mutes (
    reader_key text NOT NULL,
    muted_key text NOT NULL
);
CREATE TABLE public.rating_changes (
    game_id text NOT NULL,
    player_key text NOT NULL,
    variant text NOT NULL,
    number integer NOT NULL,
    old_rating double precision NOT NULL,
    new_rating double precision NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.ratings (
    player_key text NOT NULL,
    variant text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    wall bigint NOT NULL
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    id text NOT NULL,
    account_key text NOT NULL,
    bot integer NOT NULL,
    device text NOT NULL,
    created_wall bigint NOT NULL
);
CREATE TABLE public.timeline (
    game_time bigint NOT NULL,
    wall bigint NOT NULL,
    grace integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.tournament_members (
    player_key text NOT NULL,
    tournament_id text NOT NULL
);
CREATE TABLE public.tournaments (
    id text NOT NULL,
    status text NOT NULL,
    listed integer NOT NULL,
    created_wall bigint NOT NULL,
    next_round_at bigint,
    listing text NOT NULL,
    state text NOT NULL
);
CREATE TABLE public.triagonal_migrations (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.triagonal_migrations_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
INSERT INTO public.accounts VALUES ('z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'Lisa', 'llsa', 'open', 0, '$argon2id$v=19$m=19456,t=2,p=1$I/t8k7f8AEsuja2l2OnsjQ$wbd1626Ye7ewZ78gBu6PZAoeH5Utue7bTG5MPosvP4g', 'C-LOOiI2kAVIIpV0x18JkdtUUlqj2HgpRZa5qAEQ7w4', 1798796822987);
INSERT INTO public.accounts VALUES ('dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 'Bo', 'bo', 'open', 0, '$argon2id$v=19$m=19456,t=2,p=1$1TMremSoL0k3ZbF+7yYGzQ$qr3NcsUIR8FPJD9dMHXn2YTKYNNIWRFxfiemEk00YdM', 'mjMdrF9RQgSXbXMK9slHZFpUJkjbYgX9wi8nvHFkwOg', 1798796823178);
INSERT INTO public.accounts VALUES ('r6qTjgfMgAub3D-b-IJSOBKMm3u3QHh91C8wCI8LRoQ', '?', NULL, 'deleted', 0, '', '', 0);
INSERT INTO public.archive VALUES ('gsp83hrtiE1ZOTIx', 'z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', NULL, NULL, 'raumschach', 'white', 1, 1798796823559);
INSERT INTO public.attempts VALUES ('jxXritp0gYKalCr8BikQNiZrlD-trCHxLr-d4nMaELk', 1, 1798796843627);
INSERT INTO public.attempts VALUES ('s9sb8xtRr3cWi6ubkdV143l5xdrzsoUagkio_tr6ovo', 3, 1798800422800);
INSERT INTO public.attempts VALUES ('VS6WjWEsaRi6DuUsOTMR3_9Z7GGLkbAC02fxXKztveI', 1, 1798797723881);
INSERT INTO public.attempts VALUES ('R-STyKYNuXyciT3L_wABW1iV3xjKteBBgcSbU51TYug', 1, 1798797723902);
INSERT INTO public.attendance VALUES ('gsp83hrtiE1ZOTIx', 'BTm8PFZyoPuLnbwt', 0, 851);
INSERT INTO public.attendance VALUES ('z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'BTm8PFZyoPuLnbwt', 0, 1485);
INSERT INTO public.attendance VALUES ('ZmiPkG5sAQWlgmtPPHeFZZ2kMFqINPeKo1YFZPk4k1Q', 'BTm8PFZyoPuLnbwt', 0, 1485);
INSERT INTO public.attendance VALUES ('dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 'BTm8PFZyoPuLnbwt', 0, 1485);
INSERT INTO public.attendance VALUES ('rwZ5pGOJy7iLv8i86DcmKGAsbRnS-4k5mIjVboip8wc', 'BTm8PFZyoPuLnbwt', 0, 1485);
INSERT INTO public.chat_lines VALUES ('wwcEpSbb78bMMV_p', 'game/gsp83hrtiE1ZOTIx', 1, 'dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 'Bo', 1, 'Well played', 1798796823647);
INSERT INTO public.events VALUES ('gsp83hrtiE1ZOTIx', 1, '{"type":"created","seq":1,"at":702,"challenge":{"variant":"raumschach","timing":{"kind":"none"},"side":"white","listed":true,"rated":true},"name":"Lisa","badge":{"account":true,"rating":1500},"firstTurn":"white","date":1798796823346}');
INSERT INTO public.events VALUES ('gsp83hrtiE1ZOTIx', 2, '{"seq":2,"at":830,"type":"joined","name":"Bo","creatorSide":"white","badge":{"account":true,"rating":1500}}');
INSERT INTO public.events VALUES ('gsp83hrtiE1ZOTIx', 3, '{"seq":3,"at":864,"type":"moved","uci":"Ab1Cb2"}');
INSERT INTO public.events VALUES ('gsp83hrtiE1ZOTIx', 4, '{"seq":4,"at":924,"type":"moved","uci":"Eb5Cb4"}');
INSERT INTO public.events VALUES ('gsp83hrtiE1ZOTIx', 5, '{"seq":5,"at":953,"type":"ended","result":{"winner":"white","reason":"resignation"}}');
INSERT INTO public.games VALUES ('gsp83hrtiE1ZOTIx', 'z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 5, 'over', 1, NULL, 1798796823346, '{"id":"gsp83hrtiE1ZOTIx","seq":5,"status":"over","variant":"raumschach","timing":{"kind":"none"},"side":"white","listed":true,"rated":true,"customStart":false,"date":1798796823346,"names":{"creator":"Lisa","joiner":"Bo"},"badges":{"creator":{"account":true,"rating":1500},"joiner":{"account":true,"rating":1500}},"creatorSide":"white","turn":"white","plies":2,"result":{"winner":"white","reason":"resignation"}}');
INSERT INTO public.instances VALUES ('BTm8PFZyoPuLnbwt', 1097);
INSERT INTO public.rating_changes VALUES ('gsp83hrtiE1ZOTIx', 'z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'raumschach', 1, 1500, 1662.3108939062977, 1798796823559);
INSERT INTO public.rating_changes VALUES ('gsp83hrtiE1ZOTIx', 'dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 'raumschach', 1, 1500, 1337.6891060937023, 1798796823559);
INSERT INTO public.ratings VALUES ('z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 'raumschach', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 1798796823559);
INSERT INTO public.ratings VALUES ('dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 'raumschach', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 1798796823559);
INSERT INTO public.sessions VALUES ('g8XeRDBlsumjhWXF2Rgxj7iVF3hOPw_-JKH7MinC1Cw', 'cNQbUwPjPymXWQhb', 'z1wcSRoSbx6NBxL41-egajj4LFLh0FrCIPBvwA73knA', 0, '', 1798796823008);
INSERT INTO public.sessions VALUES ('FfVFqAz2tmA4ZVJwznTco_B3Ee5O-5a9HwFdmdH5wzU', 'yWerYngf6oCf15X4', 'dxykVj_ComtuW8Isiio78muFLCRsoWuXR8fepiBjlRY', 0, '', 1798796823206);
INSERT INTO public.timeline VALUES (1097, 1798796823675, 0);
INSERT INTO public.triagonal_migrations VALUES ('0001-games', '2027-01-01T09:47:01.958Z');
INSERT INTO public.triagonal_migrations VALUES ('0002-finished', '2027-01-01T09:47:01.997Z');
INSERT INTO public.triagonal_migrations VALUES ('0003-fair-clocks', '2027-01-01T09:47:02.028Z');
INSERT INTO public.triagonal_migrations VALUES ('0010-accounts', '2027-01-01T09:47:02.103Z');
INSERT INTO public.triagonal_migrations VALUES ('0011-ratings', '2027-01-01T09:47:02.149Z');
INSERT INTO public.triagonal_migrations VALUES ('0012-archive', '2027-01-01T09:47:02.234Z');
INSERT INTO public.triagonal_migrations VALUES ('0013-tournaments', '2027-01-01T09:47:02.330Z');
INSERT INTO public.triagonal_migrations VALUES ('0014-chat', '2027-01-01T09:47:02.396Z');
INSERT INTO public.triagonal_migrations_lock VALUES ('migration_lock', 0);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.attendance
    ADD CONSTRAINT attendance_pkey PRIMARY KEY (id, instance_id);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT chat_lines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.finished
    ADD CONSTRAINT finished_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT mutes_pkey PRIMARY KEY (reader_key, muted_key);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (game_id, player_key);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_key, variant);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.tournament_members
    ADD CONSTRAINT tournament_members_pkey PRIMARY KEY (player_key, tournament_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.triagonal_migrations_lock
    ADD CONSTRAINT triagonal_migrations_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.triagonal_migrations
    ADD CONSTRAINT triagonal_migrations_pkey PRIMARY KEY (name);
CREATE INDEX archive_by_black ON public.archive USING btree (black_key);
CREATE INDEX archive_by_black_guest ON public.archive USING btree (black_guest) WHERE (black_guest IS NOT NULL);
CREATE INDEX archive_by_white ON public.archive USING btree (white_key);
CREATE INDEX archive_by_white_guest ON public.archive USING btree (white_guest) WHERE (white_guest IS NOT NULL);
CREATE INDEX archive_in_order ON public.archive USING btree (wall, game_id);
CREATE INDEX chat_by_age ON public.chat_lines USING btree (wall);
CREATE INDEX chat_by_author ON public.chat_lines USING btree (author_key);
CREATE UNIQUE INDEX chat_by_room ON public.chat_lines USING btree (room, number);
CREATE INDEX finished_in_order ON public.finished USING btree (wall);
CREATE INDEX games_by_creator ON public.games USING btree (creator_key);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_joiner ON public.games USING btree (joiner_key);
CREATE INDEX games_in_lobby ON public.games USING btree (listed, status, created_wall);
CREATE UNIQUE INDEX rating_history ON public.rating_changes USING btree (player_key, variant, number);
CREATE INDEX sessions_by_account ON public.sessions USING btree (account_key);
CREATE INDEX tournaments_due ON public.tournaments USING btree (next_round_at) WHERE (next_round_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (listed, created_wall);
