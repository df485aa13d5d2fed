leader: leader
novice: newcomer
sworn: sworn {brother|sister}
lookout: lookout
recruiter: recruiter
digger: opener of graves
knife: bearer of the knife
chanter: chanter
patron: the party’s patron
